package org.lifestudio.engine;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Computes one result on several threads, each with {@link Futures} of its own and all with one table.
 *
 * <p>The caller starts the recursion alone. Whoever has many nodes to compute while another thread is idle offers it half
 * of them, and when its own half is done is idle in turn until the other is. Two threads may compute the same node at the
 * same time, which wastes a little and does no harm, since they find the same result.
 */
final class Workshop implements AutoCloseable {
    /** Until the table is this large, the other cores are better left to the JIT compiler. */
    private static final int NODES_WORTH_SHARING = 1 << 18;

    /** With more, the threads mostly repeat each other's work. */
    private static final int MOST_THREADS = 8;

    /** Some nodes of one level, whose results are to be remembered. */
    static final class Offer {
        final int level;
        final int[] batch;
        volatile boolean done;

        Offer(int level, int[] batch) {
            this.level = level;
            this.batch = batch;
        }
    }

    /** Unwinds the recursion. The results so far stay in the table, so the next attempt soon finds its place. */
    private static final class Halted extends RuntimeException {
        Halted() {
            super(null, null, false, false);
        }
    }

    private final NodeTable table;
    private final Kernel kernel;
    private final Crew crew;
    private final @Nullable Futures[] workers;
    private final AtomicInteger idle = new AtomicInteger();
    private final AtomicReference<@Nullable Offer> offered = new AtomicReference<>();

    private int node;
    private int step;
    private BooleanSupplier stop = () -> false;
    private int result;
    private volatile boolean over;
    private volatile boolean full;

    Workshop(NodeTable table, Kernel kernel, int threads) {
        this.table = table;
        this.kernel = kernel;
        crew = new Crew(Math.min(threads, MOST_THREADS), (worker, part) -> work(worker));
        workers = new Futures[crew.size()];
    }

    /**
     * The centre of the node after 2^step generations, or {@link Nodes#NONE} if it was stopped. The node's level must be
     * at least step + 2.
     */
    int result(int newNode, int newStep, BooleanSupplier newStop) {
        node = newNode;
        step = newStep;
        stop = newStop;
        result = Nodes.NONE;
        over = false;
        full = false;
        idle.set(0);
        offered.set(null);
        crew.run(table.nodes.size() < NODES_WORTH_SHARING ? 1 : crew.size());
        if (full && result == Nodes.NONE) {
            throw new Nodes.Full();
        }
        return result;
    }

    /** The centre of a node as it is now. */
    int centre(int of) {
        return worker(0).centre(of);
    }

    int step() {
        return step;
    }

    private void work(int worker) {
        try {
            if (worker > 0) {
                helpUntilDone(worker(worker), new Offer(Nodes.MAX_LEVEL, new int[0]));
            } else if (!over) {
                result = worker(0).of(node);
            }
        } catch (Nodes.Full noRoom) {
            full = true;
        } catch (Halted halted) {
            return;
        } finally {
            over = true;
        }
    }

    boolean wantsWork() {
        return idle.get() > 0 && offered.get() == null;
    }

    /** Returns whether the offer now stands. */
    boolean offer(Offer offer) {
        return offered.compareAndSet(null, offer);
    }

    /** Takes up offers while it waits, but none above the level that it waits at, where its scratch space is in use. */
    void helpUntilDone(Futures worker, Offer awaited) {
        idle.incrementAndGet();
        while (!awaited.done) {
            Offer offer = offered.get();
            if (offer != null && offer.level <= awaited.level && offered.compareAndSet(offer, null)) {
                idle.decrementAndGet();
                worker.compute(offer.level, offer.batch, offer.batch.length);
                offer.done = true;
                idle.incrementAndGet();
            } else {
                poll(worker);
                Crew.pause();
            }
        }
        idle.decrementAndGet();
    }

    /** Unwinds the worker if the attempt is over. Only the caller's thread asks whether to stop. */
    void poll(Futures worker) {
        if (over || worker == workers[0] && stop.getAsBoolean()) {
            throw new Halted();
        }
    }

    private Futures worker(int number) {
        Futures worker = workers[number];
        if (worker == null) {
            worker = new Futures(table, kernel, this);
            workers[number] = worker;
        }
        return worker;
    }

    @Override
    public void close() {
        crew.close();
    }
}
