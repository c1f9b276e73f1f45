// The rival of `bidama cross --count`: reads rows with from_chars, and counts with CGAL.
#include "contenders.h"

#include <charconv>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <vector>

int main(int argc, char **argv) {
    if (argc != 2) {
        std::fputs("usage: bench_cgal_count FILE\n", stderr);
        return 2;
    }
    auto size = std::filesystem::file_size(argv[1]);
    std::unique_ptr<char[]> text(new char[size]);
    std::ifstream(argv[1], std::ios::binary).read(text.get(), static_cast<std::streamsize>(size));
    std::vector<bd_segment> segments;
    for (const char *at = text.get(), *end = at + size; at < end;) {
        bd_segment segment{};
        for (double *value : {&segment.from.x, &segment.from.y, &segment.to.x, &segment.to.y}) {
            at = std::from_chars(at, end, *value).ptr;
            at += at < end;
        }
        segments.push_back(segment);
    }
    unsigned long long hits = cgal_count(segments.data(), segments.size());
    std::printf("{\"cross\": %llu}\n", hits);
}
