#pragma once

#include <QtGlobal>

namespace triada::banks {

constexpr qint64 mebibyte = 1024 * 1024;

constexpr qint64 maxFileBytes = 64 * mebibyte;
constexpr int maxQuestions = 250'000;
constexpr int maxNesting = 32;
constexpr int maxArchiveEntries = 50'000;
// What a small file may grow to: a workbook unzipped, one text shared by many questions, the pictures beside it.
constexpr qint64 maxUnpackedBytes = 256 * mebibyte;
// The same with a workbook's empty rows, which are dropped as they are unpacked.
constexpr qint64 maxSiftedBytes = 1024 * mebibyte;

} // namespace triada::banks
