package org.lifestudio.simulation;

import java.math.BigInteger;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps the eras in use, and checkpoints for them, within a memory budget. Checkpoints give way first. */
final class Archive {
    private static final int ERA_BYTES = 256;
    private static final int MOST_CHECKPOINTS = 512;

    private final Ledger ledger = new Ledger();
    private final Checkpoints checkpoints = new Checkpoints(ledger);
    private final IdentityHashMap<Era, Integer> users = new IdentityHashMap<>();
    private long budget;

    Archive(long budget) {
        this.budget = budget;
    }

    void setBudget(long bytes) {
        budget = bytes;
    }

    long bytes() {
        return ledger.bytes() + (long) ERA_BYTES * users.size();
    }

    /** Drops checkpoints until that much more would fit, and says whether it then does. */
    boolean makeRoom(long extra) {
        while (checkpoints.size() > MOST_CHECKPOINTS || checkpoints.size() > 0 && bytes() + extra > budget) {
            checkpoints.thin();
        }
        return bytes() + extra <= budget;
    }

    /** Returns the bytes that it shares with nothing kept before. */
    long checkpoint(Era era, Still still) {
        long before = bytes();
        if (!users.containsKey(era) || before >= budget * 2) {
            return 0;
        }
        checkpoints.add(era, still);
        long added = bytes() - before;
        makeRoom(0);
        return added;
    }

    @Nullable
    Still latest(Era era, BigInteger limit) {
        return checkpoints.latest(era, limit);
    }

    /** Keeps an era, and so its past. */
    void retain(Era last) {
        for (Era era = last; era != null && users.merge(era, 1, Integer::sum) == 1; era = era.previous()) {
            ledger.add(era.edit().patterns());
        }
    }

    void release(@Nullable Era last) {
        for (Era era = last; era != null && users.merge(era, -1, Integer::sum) == 0; era = era.previous()) {
            users.remove(era);
            ledger.remove(era.edit().patterns());
            checkpoints.forget(era);
        }
    }

    /** Gives an era another edit, as a stroke grows. */
    void amend(Era era, Edit edit) {
        checkpoints.forget(era);
        rewrite(era, era.previous(), edit);
    }

    /** Cuts an era off from its past, which a new start stands in for. */
    void cutBefore(Era era, Era start) {
        Era past = era.previous();
        retain(start);
        rewrite(era, start, era.edit());
        release(past);
    }

    private void rewrite(Era era, @Nullable Era previous, Edit edit) {
        ledger.add(edit.patterns());
        ledger.remove(era.edit().patterns());
        era.rewrite(previous, edit);
    }
}
