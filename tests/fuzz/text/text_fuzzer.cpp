#include "core/trivia/text/delimiters.h"
#include "services/banks/text/markup.h"
#include "services/typesetting/pdf_pages.h"
#include "services/wording/spoken_text.h"
#include "services/wording/text_json.h"

#include <QGuiApplication>

#include <cmath>
#include <cstdlib>

// Takes its input for a formula, for packed text, for HTML and for Markdown, and puts each through all that shows it.
namespace {

using namespace triada;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void show(const trivia::RichText& text) {
    require(trivia::RichText(text.packed()) == text);
    require(trivia::isPlainText(text.plain()));
    if (!trivia::isPlainText(text.packed())) {
        const QString packed = QString::fromStdString(text.packed());
        require(trivia::textJson(text.packed()).isArray());
        require(trivia::spokenText(packed, Language::Spanish).size() <= 100 * packed.size());
        require(std::isfinite(trivia::TextBlock(packed, paperFont(12), 300).size().height()));
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static const auto* application = new QGuiApplication(*argc, *argv);
    return application == nullptr ? 1 : 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Files and messages are decoded before their text comes here, so it is always valid UTF-8.
    const std::string input = QString::fromUtf8(QByteArrayView(data, data + size)).toStdString();
    show(trivia::RichText(std::vector<trivia::Run>{{input, {}, trivia::RunKind::Formula}}));
    show(findFormulas(trivia::RichText(input), trivia::SingleDollars::MayBeFormulas));
    for (const banks::Markup markup : {banks::Markup::Html, banks::Markup::Markdown}) {
        show(banks::readMarkup(QString::fromStdString(input), markup).text.toStdString());
    }
    return 0;
}
