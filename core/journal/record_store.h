#pragma once

#include "core/journal/database.h"
#include "core/journal/sealer.h"

namespace mainstay {

/// Packs records for the journal. A large one is stored as its difference from a base, which is an earlier record
/// of the same object, so that an object that is written again and again costs its size only once.
class RecordStore {
public:
    struct Packed {
        std::string bytes;
        /// 0 for none.
        std::int64_t base = 0;
    };

    /// With a sealer, records and their bases are encrypted.
    explicit RecordStore(Database& database, const Sealer* sealer = nullptr)
        : database_(database), sealer_(sealer) {}

    /// Call it in the transaction that stores the result.
    Result<Packed> pack(const std::string& object, const std::string& text);
    Result<std::string> unpack(const Packed& packed);
    Result<> dropUnusedBases();

private:
    Result<std::string> encode(const std::string& text, std::string_view base);

    Database& database_;
    const Sealer* sealer_;
};

} // namespace mainstay
