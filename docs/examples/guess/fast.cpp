// Halves the range with each guess.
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
            low = guess + 1;
        else
            high = guess - 1;
    }
}
