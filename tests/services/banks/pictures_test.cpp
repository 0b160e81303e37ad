#include "services/banks/picture_cache.h"
#include "tests/services/banks/outline.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QTemporaryDir>

namespace triada::banks {

class PicturesTest : public QObject {
    Q_OBJECT

    static QImage pixelsOf(const trivia::Picture& picture) { return QImage::fromData(QByteArrayView(picture.bytes())); }

private slots:
    void keepsASmallPictureAsItIs() {
        for (const char* format : {"png", "jpeg"}) {
            const QByteArray image = encodedImage({40, 30}, format);
            QCOMPARE(preparePicture(image).value().bytes(), image.toStdString());
        }
    }

    void scalesALargeOneToFit() {
        const QByteArray heavy = encodedImage({900, 600}, "bmp");
        QVERIFY(static_cast<std::size_t>(heavy.size()) > trivia::maxPictureBytes);
        const trivia::Picture fitted = preparePicture(heavy).value();
        QVERIFY(fitted.bytes().size() <= trivia::maxPictureBytes);
        QCOMPARE(pixelsOf(fitted).size(), QSize(900, 600));
        QCOMPARE(pixelsOf(preparePicture(encodedImage({3200, 20})).value()).size(), QSize(1600, 10));
    }

    void takesAPhotographOfManyMegapixels() {
        QImage vast(7000, 5000, QImage::Format_Grayscale8);
        vast.fill(Qt::gray);
        QBuffer jpeg;
        vast.convertToFormat(QImage::Format_RGB888).save(&jpeg, "jpeg");
        QCOMPARE(pixelsOf(preparePicture(jpeg.data()).value()).width(), 1600);
    }

    void scalesALinkedPhotographWhenItIsFirstShownAndOnlyOnce() {
        const QTemporaryDir folder;
        const QByteArray photograph = encodedImage({2400, 30}, "jpeg");
        const QString path = testing::writeFile(folder.filePath("a.jpg"), photograph);
        const auto load = [&] { return bankOf("Question,Image,Answer\nq,a.jpg,a", {folder.filePath("bank.csv")}); };
        const trivia::Bank bank = load();
        QCOMPARE(picturesToMake(bank).size(), 1U);
        QCOMPARE(bank.questions[0]->picture().bytes(), preparePicture(photograph).value().bytes());
        QCOMPARE(picturesToMake(bank).size(), 0U);

        const QByteArray planted = encodedImage({4, 4});
        cachePicture(cacheKeyOf(QFileInfo(QFileInfo(path).canonicalFilePath())), planted);
        QCOMPARE(load().questions[0]->picture().bytes(), planted.toStdString());
        testing::writeFile(path, encodedImage({3200, 20}, "jpeg"));
        QCOMPARE(pixelsOf(load().questions[0]->picture()).size(), QSize(1600, 10));
    }

    void refusesWhatIsNoPicture() {
        QVERIFY(preparePicture("<svg xmlns='http://www.w3.org/2000/svg'/>").error().contains("not a PNG"));
        QVERIFY(preparePicture(encodedImage({40, 30}).left(100)).error().contains("damaged"));
        QByteArray vast = encodedImage({1, 1}, "bmp");
        vast.replace(18, 8, QByteArray::fromHex("1027000010270000")); // 10,000 by 10,000.
        QVERIFY(preparePicture(vast).error().contains("64 megapixels"));
    }

    void readsOnlyInsideTheBanksFolder() {
        const QTemporaryDir root;
        QVERIFY(QDir(root.path()).mkpath("bank/images") && QDir(root.path()).mkpath("bank2"));
        const QByteArray image = encodedImage({4, 4});
        testing::writeFile(root.filePath("bank/images/a b.png"), image);
        const QString outside = testing::writeFile(root.filePath("bank2/c.png"), image);

        PictureFolder folder(root.filePath("bank/bank.xml"));
        for (const char* source : {"images/a b.png", "images\\a b.png", "./images/a%20b.png"}) {
            QCOMPARE(folder.find(source).value().bytes(), image.toStdString());
        }
        for (const QString& source :
             QStringList{"../bank2/c.png", "images/../../bank2/c.png", "%2E%2E/bank2/c.png", outside}) {
            QVERIFY2(folder.find(source).error().contains("outside the folder"), qPrintable(source));
        }
        QVERIFY(folder.find("images").error().contains("missing"));
        QVERIFY(folder.find("https://example.invalid/a.png").error().contains("on the internet"));
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(outside, root.filePath("bank/link.png")));
        QVERIFY(folder.find("link.png").error().contains("outside the folder"));
#endif
    }

    void showsAPictureBesideTheFile() {
        const QTemporaryDir folder;
        testing::writeFile(folder.filePath("a.png"), encodedImage({4, 4}));
        const ImportRequest request{folder.filePath("bank")};
        for (
            const char* file :
            {"<trivia><question type='textual'><text>q</text><picture src='a.png'/><answer>a</answer></question></trivia>",
             "Pregunta,Imagen,Respuesta\nq,a.png,a", "[html]q<img src\\=\"@@PLUGINFILE@@/a.png\">{=a}",
             "#html:true\nq<img src=\"a.png\">\ta"}) {
            verifyOutline(file, {"q = a + picture"}, request);
            verifyOutline(file, {"…: The picture “a.png” is missing."});
        }
    }
};

TRIADA_TEST(PicturesTest)

} // namespace triada::banks

#include "pictures_test.moc"
