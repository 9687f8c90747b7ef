// Records and replays the random choices of a testlib generator. It goes into a copy of testlib.h.
// The protocol is described in sharkcheck/building/generators.py.
struct SharkcheckChoices {
    bool isOpened = false, isReplaying = false;
    std::vector<long long> given, made;

    long long choose(long long drawn, long long bound) {
        if (!isOpened) open();
        if (!isReplaying || made.size() >= 20000) return drawn;
        made.push_back(made.size() < given.size() ? std::min(given[made.size()], bound - 1) : drawn);
        return made.back();
    }

    void open() {
        isOpened = true;
        if (std::FILE *file = std::fopen("choices.txt", "r")) {
            isReplaying = true;
            for (char word[32]; std::fscanf(file, "%31s", word) == 1;) given.push_back(std::atoll(word));
            std::fclose(file);
        }
    }

    ~SharkcheckChoices() {
        if (!isReplaying) return;
        std::cout.flush();
        std::fflush(stdout);
        std::cout << "\x1e" "choices" << std::dec;
        for (long long choice : made) std::cout << ' ' << choice;
        std::cout.flush();
    }
};
static SharkcheckChoices sharkcheckChoices;
