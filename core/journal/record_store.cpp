#include "core/journal/record_store.h"

#include "core/base/limits.h"

#include <bit>
#include <zstd.h>

namespace mainstay {
namespace {

/// A shorter record stays JSON.
constexpr std::size_t kWorthCompressing = 2048;
constexpr std::size_t kWorthABase = 16384;

Result<std::string> compress(std::string_view text, std::string_view base) {
    constexpr int kSmallestWindow = 16;
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    // Before, after and the base are near copies that stand far apart.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_enableLongDistanceMatching, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_windowLog,
                           std::max(kSmallestWindow, static_cast<int>(std::bit_width(text.size() + base.size()))));
    ZSTD_CCtx_refPrefix(context.get(), base.data(), base.size());
    std::string packed(ZSTD_compressBound(text.size()), '\0');
    const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), text.data(), text.size());
    if (ZSTD_isError(size) != 0)
        return fail(ErrorKind::Io, qs(ZSTD_getErrorName(size)));
    packed.resize(size);
    return packed;
}

Result<std::string> decompress(std::string_view packed, std::string_view base) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_refPrefix(context.get(), base.data(), base.size());
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    std::string text(size <= limits::kJournalBytes ? size : 0, '\0');
    if (ZSTD_decompressDCtx(context.get(), text.data(), text.size(), packed.data(), packed.size()) != text.size())
        return fail(ErrorKind::Io, Tr::tr("Its record is damaged."));
    return text;
}

} // namespace

Result<std::string> RecordStore::encode(const std::string& text, std::string_view base) {
    std::string packed = text.size() < kWorthCompressing ? text : TRY(compress(text, base));
    return sealer_ ? sealer_->seal(packed) : packed;
}

Result<RecordStore::Packed> RecordStore::pack(const std::string& object, const std::string& text) {
    if (text.size() < kWorthABase)
        return Packed{TRY(encode(text, {}))};
    const std::string name = (sealer_ ? "sealed " : "") + object;
    std::int64_t id = 0;
    std::string stored;
    TRY(database_.run("SELECT id, record FROM bases WHERE object = ? ORDER BY id DESC LIMIT 1", {name},
                      [&](const Database::Record& row) {
                          id = row.number(0);
                          stored = row.bytes(1);
                      }));
    if (const auto base = id == 0 ? cancelled() : unpack({stored})) {
        // Once the object has moved far from its base, a new one is cheaper.
        std::string difference = TRY(encode(text, *base));
        if (difference.size() < kWorthCompressing + stored.size() / 4)
            return Packed{std::move(difference), id};
    }
    const std::string whole = TRY(encode(text, {}));
    TRY(database_.run("INSERT INTO bases VALUES (NULL, ?, ?)", {name, Database::Blob{whole}}));
    return Packed{"", database_.lastId()};
}

Result<std::string> RecordStore::unpack(const Packed& packed) {
    std::string base;
    if (packed.base != 0) {
        TRY(database_.run("SELECT record FROM bases WHERE id = ?", {packed.base},
                          [&](const Database::Record& row) { base = row.bytes(0); }));
        base = TRY(unpack({base}));
        if (packed.bytes.empty())
            return base;
    }
    std::string bytes = sealer_ ? TRY(sealer_->open(packed.bytes)) : packed.bytes;
    return bytes.starts_with('{') ? bytes : decompress(bytes, base);
}

Result<> RecordStore::dropUnusedBases() {
    return database_.run("DELETE FROM bases WHERE NOT EXISTS (SELECT 1 FROM steps WHERE base = bases.id) "
                         "AND NOT EXISTS (SELECT 1 FROM steps WHERE sealed_base = bases.id)");
}

} // namespace mainstay
