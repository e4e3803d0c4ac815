// fast.cpp with a common mistake: the last number of the range is never guessed.
#include <iostream>
#include <string>

int main() {
    int low = 1, high;
    std::cin >> high;
    for (std::string reply; std::cin && reply != "correct";) {
        int guess = low + (high - low) / 2;
        std::cout << guess << std::endl; // which also flushes
        std::cin >> reply;
        if (reply == "higher")
            low = guess;
        else
            high = guess - 1;
    }
}
