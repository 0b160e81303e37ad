#include "services/reports/xlsx_writer.h"

#include "services/common/late_library.h"

#include <QFile>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace triada::classroom {
namespace {

TRIADA_CALL_LATE(format_set_align);
TRIADA_CALL_LATE(format_set_bg_color);
TRIADA_CALL_LATE(format_set_bold);
TRIADA_CALL_LATE(format_set_num_format);
TRIADA_CALL_LATE(format_set_text_wrap);
TRIADA_CALL_LATE(workbook_add_format);
TRIADA_CALL_LATE(workbook_add_worksheet);
TRIADA_CALL_LATE(workbook_close);
TRIADA_CALL_LATE(workbook_new_opt);
TRIADA_CALL_LATE(worksheet_freeze_panes);
TRIADA_CALL_LATE(worksheet_set_column);
TRIADA_CALL_LATE(worksheet_set_landscape);
TRIADA_CALL_LATE(worksheet_set_row);
TRIADA_CALL_LATE(worksheet_write_number);
TRIADA_CALL_LATE(worksheet_write_string);

struct XlsxWriter {
    Q_DECLARE_TR_FUNCTIONS(XlsxWriter)
};

// The workbook owns them.
struct CellFormats {
    explicit CellFormats(lxw_workbook* book)
        : heading(centred(book, 0xE6E1FA)),
          text(workbook_add_format(book)),
          number(centred(book, {})),
          right(centred(book, 0xD5F0DD)),
          partlyRight(centred(book, 0xFCEFC7)),
          wrong(centred(book, 0xFADBD8)) {
        format_set_bold(heading);
        format_set_text_wrap(heading);
        format_set_align(heading, LXW_ALIGN_VERTICAL_CENTER);
        format_set_num_format(text, "@"); // It stays text when the teacher edits it, too.
    }

    static lxw_format* centred(lxw_workbook* book, std::optional<lxw_color_t> tint) {
        lxw_format* format = workbook_add_format(book);
        format_set_align(format, LXW_ALIGN_CENTER);
        if (tint) {
            format_set_bg_color(format, *tint);
        }
        return format;
    }

    [[nodiscard]] lxw_format* forCredit(double credit) const {
        return credit >= 1 ? right : credit > 0 ? partlyRight : wrong;
    }

    lxw_format* heading;
    lxw_format* text;
    lxw_format* number;
    lxw_format* right;
    lxw_format* partlyRight;
    lxw_format* wrong;
};

void writeSheet(lxw_worksheet* sheet, const Table& table, const CellFormats& formats) {
    constexpr int longestCell = 32'767; // Excel's limit.
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const auto column = static_cast<lxw_col_t>(index);
        const Table::Column& heading = table.columns[column];
        worksheet_set_column(sheet, column, column, heading.width, heading.takesText ? formats.text : nullptr);
        worksheet_write_string(sheet, 0, column, qUtf8Printable(heading.heading), formats.heading);
        for (lxw_row_t row = 0; row < table.rows.size(); ++row) {
            const Table::Value value = index < table.rows[row].size() ? table.rows[row][index] : Table::Value();
            if (const auto* text = std::get_if<QString>(&value)) {
                worksheet_write_string(sheet, row + 1, column, qUtf8Printable(text->left(longestCell)), formats.text);
            } else if (const auto* number = std::get_if<double>(&value)) {
                worksheet_write_number(sheet, row + 1, column, *number,
                                       heading.isCredit ? formats.forCredit(*number) : formats.number);
            }
        }
    }
    constexpr double threeLines = 45;
    worksheet_set_row(sheet, 0, threeLines, nullptr);
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_set_landscape(sheet);
}

} // namespace

tl::expected<QByteArray, QString> tablesAsXlsx(const std::vector<Table>& tables) {
    if (const auto failure = openLateLibrary(TRIADA_LATE_LIBRARY)) {
        return tl::unexpected(*failure);
    }
    // libxlsxwriter 1.1.4 can only write to a file.
    const QTemporaryDir folder;
    QByteArray folderName = QFile::encodeName(folder.path());
    QFile file(folder.filePath("report.xlsx"));
    lxw_workbook_options options{};
    options.tmpdir = folderName.data();
    lxw_workbook* book =
        folder.isValid() ? workbook_new_opt(QFile::encodeName(file.fileName()).constData(), &options) : nullptr;
    if (book != nullptr) {
        const CellFormats formats(book);
        for (const Table& table : tables) {
            writeSheet(workbook_add_worksheet(book, qUtf8Printable(table.name)), table, formats);
        }
        if (workbook_close(book) == LXW_NO_ERROR && file.open(QIODevice::ReadOnly)) {
            return file.readAll();
        }
    }
    return tl::unexpected(XlsxWriter::tr("The folder for temporary files is full, or cannot be written to."));
}

} // namespace triada::classroom
