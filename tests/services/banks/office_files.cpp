#include "tests/services/banks/office_files.h"

namespace triada::banks {

QByteArray docxOf(const QByteArray& body, const QByteArray& image) {
    return zipOf({
        {"word/document.xml", "<w:document><w:body>" + body + "</w:body></w:document>"},
        {"word/_rels/document.xml.rels",
         "<Relationships><Relationship Id='s' Type='x/styles' Target='styles.xml'/>"
         "<Relationship Id='n' Type='x/numbering' Target='numbering.xml'/>"
         "<Relationship Id='image' Type='x/image' Target='media/1.png'/></Relationships>"},
        {"word/styles.xml", "<w:styles><w:style w:styleId='Fuerte'><w:rPr><w:b/></w:rPr></w:style></w:styles>"},
        {"word/numbering.xml", "<w:numbering><w:abstractNum w:abstractNumId='0'>"
                               "<w:lvl w:ilvl='0'><w:numFmt w:val='decimal'/><w:lvlText w:val='%1.'/></w:lvl>"
                               "<w:lvl w:ilvl='1'><w:numFmt w:val='lowerLetter'/><w:lvlText w:val='%2)'/></w:lvl>"
                               "</w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num></w:numbering>"},
        {"word/media/1.png", image},
    });
}

QByteArray odtOf(const QByteArray& text, const QByteArray& formula) {
    const QByteArray styles =
        "<style:style style:name='T1'><style:text-properties fo:font-weight='bold'/></style:style>"
        "<text:list-style style:name='L1'>"
        "<text:list-level-style-number text:level='1' style:num-format='1' style:num-suffix='.'/>"
        "<text:list-level-style-number text:level='2' style:num-format='a' style:num-suffix=')'/></text:list-style>";
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.text"},
                  {"content.xml", "<office:document-content><office:automatic-styles>" + styles +
                                      "</office:automatic-styles>"
                                      "<office:body><office:text>" +
                                      text + "</office:text></office:body></office:document-content>"},
                  {"Object 1/content.xml", formula}});
}

QByteArray h5pOf(const QByteArray& library, const QByteArray& content, const QByteArray& image) {
    return zipOf({{"h5p.json", "{\"title\": \"Repaso\", \"mainLibrary\": \"" + library + "\"}"},
                  {"content/content.json", QByteArray(content).replace('\'', '"')},
                  {"content/images/1.png", image}});
}

} // namespace triada::banks
