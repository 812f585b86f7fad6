package org.lifestudio.simulation.history;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Stills from which to replay. They only save time: any of them can go without changing a result. */
final class Checkpoints {
    private record Checkpoint(EditNode era, BoardState still, long serial) {}

    private final MemoryAccount ledger;
    private final List<Checkpoint> kept = new ArrayList<>();
    private long serial;

    Checkpoints(MemoryAccount ledger) {
        this.ledger = ledger;
    }

    int size() {
        return kept.size();
    }

    void add(EditNode era, BoardState still) {
        ledger.add(still.patterns());
        removeIf(other -> other.era.id() == era.id() && other.still.generation().equals(still.generation()));
        kept.add(new Checkpoint(era, still, serial++));
    }

    /** The last one of that era at or before a generation. */
    @Nullable
    BoardState latest(EditNode era, BigInteger limit) {
        BoardState best = null;
        for (Checkpoint checkpoint : kept) {
            BigInteger generation = checkpoint.still.generation();
            if (checkpoint.era.id() == era.id()
                    && generation.compareTo(limit) <= 0
                    && (best == null || generation.compareTo(best.generation()) > 0)) {
                best = checkpoint.still;
            }
        }
        return best;
    }

    void forget(EditNode era) {
        removeIf(checkpoint -> checkpoint.era.id() == era.id());
    }

    /** Drops the one that leaves the smallest gap for its age, so that gaps grow in proportion to age. */
    void thin() {
        int victim = 0;
        double least = Double.MAX_VALUE;
        for (int i = 0; i + 1 < kept.size(); i++) {
            long gap = kept.get(i + 1).serial - (i == 0 ? -1 : kept.get(i - 1).serial);
            double worth = (double) gap / (double) (serial - kept.get(i).serial);
            if (worth < least) {
                least = worth;
                victim = i;
            }
        }
        ledger.remove(kept.remove(victim).still.patterns());
    }

    private void removeIf(Predicate<Checkpoint> unwanted) {
        kept.stream().filter(unwanted).forEach(checkpoint -> ledger.remove(checkpoint.still.patterns()));
        kept.removeIf(unwanted);
    }
}
