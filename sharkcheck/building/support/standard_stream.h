// Stands in for a solution's file stream: it reads standard input and writes standard output.
#include <cstdio>
#include <fstream>

template <class Stream>
class standard_stream : public Stream {
    struct buffer : std::streambuf {
        int_type underflow() override { return std::ungetc(std::getchar(), stdin); }
        int_type uflow() override { return std::getchar(); }
        int_type overflow(int_type next) override { return next == EOF ? 0 : std::putchar(next); }
    };

public:
    // The buffer is never freed: cin and cout may be given it, and outlive this stream.
    template <class... Ignored>
    explicit standard_stream(const Ignored&...) { std::ios::rdbuf(new buffer); }
    std::streambuf* rdbuf() const { return std::ios::rdbuf(); }
    template <class... Ignored>
    void open(const Ignored&...) {}
    bool is_open() const { return true; }
    void close() {}
};
