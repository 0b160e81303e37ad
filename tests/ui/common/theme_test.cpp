#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/common/controls.h"

#include <QTest>

#include <cmath>

namespace triada {
namespace {

// WCAG 2.1's relative luminance and contrast ratio.
double luminance(const QColor& color) {
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

double contrast(const QColor& first, const QColor& second) {
    const auto [darker, lighter] = std::minmax({luminance(first), luminance(second)});
    return (lighter + 0.05) / (darker + 0.05);
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void thePupilsPageHasTheSameColours() {
        const QByteArray css = testing::readFile(testing::sourcePath("ui/web/theme.css"));
        const qsizetype split = css.indexOf("prefers-color-scheme: dark");
        for (const Theme* tokens : {&lightTheme(), &darkTheme()}) {
            const QByteArray rules = tokens->dark ? css.mid(split) : css.left(split);
            std::map<QString, QColor> colours{
                {"background", tokens->background}, {"surface", tokens->surface},
                {"sunken", tokens->sunken},         {"border", tokens->border},
                {"outline", tokens->outline},       {"text", tokens->text},
                {"muted", tokens->mutedText},       {"on-strong", tokens->accent().onStrong}};
            for (const auto& [name, hue] : std::map<QString, Hue>{
                     {"violet", Hue::Violet}, {"green", Hue::Green}, {"red", Hue::Red}, {"amber", Hue::Amber}}) {
                colours[name] = tokens->tone(hue).strong;
                colours[name + "-soft"] = tokens->tone(hue).soft;
            }
            for (const auto& [name, colour] : colours) {
                QVERIFY2(rules.contains(QString("--%1: %2;").arg(name, colour.name()).toLatin1()), qPrintable(name));
            }
        }
    }

    void contrastFormulaGivesKnownRatios() {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(100 * contrast(QColor(0x777777), Qt::white)), 448);
    }

    void meetsWcagAa_data() {
        QTest::addColumn<QColor>("ink");
        QTest::addColumn<QColor>("ground");
        QTest::addColumn<double>("minimum");
        const auto add = [](const QColor& ink, const QColor& ground, double minimum = 4.5) {
            QTest::newRow(qPrintable(ink.name() + " on " + ground.name())) << ink << ground << minimum;
        };
        for (const Theme& tokens : {lightTheme(), darkTheme()}) {
            for (const QColor& ground : {tokens.background, tokens.surface, tokens.sunken}) {
                add(tokens.text, ground);
                add(tokens.mutedText, ground);
                for (const Tone& tone : tokens.tones) {
                    add(tone.strong, ground);
                }
            }
            for (const Tone& tone : tokens.tones) {
                add(tokens.text, tone.soft);
                add(tokens.mutedText, tone.soft);
                add(tone.strong, tone.soft);
                add(tone.onStrong, tone.strong);
            }
            add(tokens.outline, tokens.surface, 3); // The rule for the edges of controls.
            add(tokens.outline, tokens.background, 3);
        }
    }

    void meetsWcagAa() {
        QFETCH(QColor, ink);
        QFETCH(QColor, ground);
        QFETCH(double, minimum);
        QVERIFY2(contrast(ink, ground) >= minimum, qPrintable(QString::number(contrast(ink, ground))));
    }

    void labelsFollowAChangeOfTheme() {
        applyTheme(ThemeChoice::Light);
        Label plain("a");
        Label red("b");
        red.setHue(Hue::Red);
        applyTheme(ThemeChoice::Dark);
        QCoreApplication::processEvents();
        QCOMPARE(plain.palette().color(plain.foregroundRole()), darkTheme().text);
        QCOMPARE(red.palette().color(red.foregroundRole()), darkTheme().danger().strong);
    }
};

TRIADA_TEST(ThemeTest)

} // namespace triada

#include "theme_test.moc"
