#include "services/banks/documents/pasted_exam.h"

#include "services/banks/documents/document.h"
#include "services/banks/documents/exams.h"
#include "services/banks/limits.h"
#include "services/banks/moodle/gift.h"

#include <QMimeData>
#include <QTextDocument>
#include <QTextList>

namespace triada::banks::documents {
namespace {

QString markedUp(const QString& text, const QTextCharFormat& format) {
    const auto isTinted = [](const QBrush& brush) {
        return brush != Qt::NoBrush && colourOf(brush.color().name()) != 0;
    };
    const std::pair<const char*, bool> tags[] = {
        {"b", format.fontWeight() > QFont::Medium},
        {"u", format.fontUnderline() || isTinted(format.foreground()) || isTinted(format.background())},
        {"sup", format.verticalAlignment() == QTextCharFormat::AlignSuperScript},
        {"sub", format.verticalAlignment() == QTextCharFormat::AlignSubScript}};
    QString html = text.toHtmlEscaped();
    for (const auto& [tag, applies] : tags) {
        html = applies ? QString("<%1>%2</%1>").arg(tag, html) : html;
    }
    return html;
}

QString markdownOfHtml(const QString& html) {
    QTextDocument page;
    page.setHtml(html);
    QString markdown = "[//]: # (This comment makes it Markdown.)";
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QString line = "<span>";
        if (const QTextList* list = block.textList()) {
            const QString label = list->itemText(block);
            line += label.size() > 1 ? label + ' ' : QString("• ");
        }
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            QStringList parts = piece.fragment().text().split(QChar::LineSeparator);
            for (QString& part : parts) {
                // Markdown has no means to show the picture, but its question must not play without it.
                part = piece.fragment().charFormat().isImageFormat() ? "<object src=''></object>"
                                                                     : markedUp(part, piece.fragment().charFormat());
            }
            line += parts.join("</span>\n<span>");
        }
        markdown += '\n' + (block.text().trimmed().isEmpty() ? QString() : line + "</span>");
    }
    return markdown;
}

} // namespace

QString pastedText(const QMimeData* clipboard) {
    if (clipboard == nullptr) {
        return {};
    }
    // Cells are better read from their text, and an editor of code colours GIFT for reasons of its own.
    QString plain = clipboard->text();
    const QString html = clipboard->html();
    if (html.isEmpty() || html.size() > 4 * mebibyte || html.contains(u"<table", Qt::CaseInsensitive) ||
        isGift({.head = plain})) {
        return plain;
    }
    QString markdown = markdownOfHtml(html);
    const Source converted{.head = markdown};
    return isNumberedExam(converted) || (!plain.contains(u"ANSWER:") && isTextExam(converted)) ? markdown : plain;
}

} // namespace triada::banks::documents
