package org.lifestudio.simulation.history;

import java.math.BigInteger;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps the eras in use, and checkpoints for them, within a memory budget. Checkpoints give way first. */
public final class CheckpointStore {
    private static final int ERA_BYTES = 256;
    private static final int MOST_CHECKPOINTS = 512;

    private final MemoryAccount ledger = new MemoryAccount();
    private final Checkpoints checkpoints = new Checkpoints(ledger);
    private final IdentityHashMap<EditNode, Integer> users = new IdentityHashMap<>();
    private long budget;

    public CheckpointStore(long budget) {
        this.budget = budget;
    }

    public void setBudget(long bytes) {
        budget = bytes;
    }

    public long bytes() {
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
    long checkpoint(EditNode era, BoardState still) {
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
    BoardState latest(EditNode era, BigInteger limit) {
        return checkpoints.latest(era, limit);
    }

    /** Keeps an era, and so its past. */
    void retain(EditNode last) {
        for (EditNode era = last; era != null && users.merge(era, 1, Integer::sum) == 1; era = era.previous()) {
            ledger.add(era.edit().patterns());
        }
    }

    void release(@Nullable EditNode last) {
        for (EditNode era = last; era != null && users.merge(era, -1, Integer::sum) == 0; era = era.previous()) {
            users.remove(era);
            ledger.remove(era.edit().patterns());
            checkpoints.forget(era);
        }
    }

    /** Gives an era another edit, as a stroke grows. */
    public void amend(EditNode era, Edit edit) {
        checkpoints.forget(era);
        rewrite(era, era.previous(), edit);
    }

    /** Cuts an era off from its past, which a new start stands in for. */
    void cutBefore(EditNode era, EditNode start) {
        EditNode past = era.previous();
        retain(start);
        rewrite(era, start, era.edit());
        release(past);
    }

    private void rewrite(EditNode era, @Nullable EditNode previous, Edit edit) {
        ledger.add(edit.patterns());
        ledger.remove(era.edit().patterns());
        era.rewrite(previous, edit);
    }
}
