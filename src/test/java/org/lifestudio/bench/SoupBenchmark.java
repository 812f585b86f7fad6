package org.lifestudio.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Times {@code life census --soups} in turn with another build, and compares its memory in a short and a long search. */
final class SoupBenchmark {
    private static final int SOUPS = 100_000;
    private static final int ROUNDS = 3;

    private record Round(Measurement peer, Measurement life) {
        double ratio() {
            return peer.seconds() / life.seconds();
        }
    }

    private SoupBenchmark() {}

    static void run() throws IOException, InterruptedException {
        String peer = System.getenv("LIFE_PEER");
        if (peer == null) {
            throw new IOException("Set LIFE_PEER to the life command of the build to compare with.");
        }
        System.out.println("| peer, soups a second | life, soups a second | ratio |");
        System.out.println("| --: | --: | --: |");
        compare(peer);
        System.out.printf("%n| soups | s | MB |%n| --: | --: | --: |%n");
        for (int soups : List.of(100_000, 1_000_000)) {
            Measurement search = search(WholeRuns.LIFE, soups);
            System.out.printf("| %,d | %.1f | %.0f |%n", soups, search.seconds(), search.megabytes());
        }
    }

    private static void compare(String peer) throws IOException, InterruptedException {
        List<Round> rounds = new ArrayList<>();
        for (int i = 0; i < ROUNDS; i++) {
            rounds.add(new Round(search(peer, SOUPS), search(WholeRuns.LIFE, SOUPS)));
        }
        rounds.sort(Comparator.comparingDouble(Round::ratio));
        Round median = rounds.get(ROUNDS / 2);
        System.out.printf(
                "| %,.0f | %,.0f | %.2f |%n",
                SOUPS / median.peer.seconds(), SOUPS / median.life.seconds(), median.ratio());
    }

    private static Measurement search(String life, int soups) throws IOException, InterruptedException {
        return Measurement.of(List.of(life, "census", "--soups=" + soups, "--seed=1"));
    }
}
