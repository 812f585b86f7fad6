package org.lifestudio.workspace.tab;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.simulation.history.FileLink;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.Setting;
import org.lifestudio.storage.TabLabel;
import org.lifestudio.storage.TabTitle;
import org.lifestudio.workspace.job.Job;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.ListVariable;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/**
 * The row of open tabs, of which there is always at least one. A tab's board is read when the tab is first shown, so a tab
 * is named by its slot. Only the tab in front has an engine.
 */
public final class Tabs {

    /** What the row shows of a tab. */
    public record Header(RecoverySlot slot, TabTitle title, String name) {
        /** Returns the name, with a star if the board is not saved. */
        public String starred() {
            return name + (title.modified() ? "*" : "");
        }
    }

    private final TabFactory factory;
    private final ClosedTabs closed;
    private final TabMemory memory;
    private final Notices notices;
    private final TabRow row;
    /** The tabs that are in memory. The one that has been hidden longest is first. */
    private final ListVariable<Tab> loaded = new ListVariable<>();

    private final Set<RecoverySlot> reopening = new HashSet<>();
    private final Variable<Tab> front;
    private final ActiveTab active;
    /** The tab that was last asked for, which is not yet in front while its board is being read. */
    private RecoverySlot wanted;

    /** Reads the stored tab that was in front. With none, it starts from the board of a first launch. */
    public Tabs(
            List<RecoverySlot> stored,
            TabFactory factory,
            ClosedTabs closed,
            Preferences preferences,
            Notices notices) {
        this.factory = factory;
        this.closed = closed;

        this.notices = notices;
        row = new TabRow(stored);
        Tab first = readFirst();
        wanted = first.slot();
        front = new Variable<>(first);
        active = new ActiveTab(front);
        memory = new TabMemory(loaded, front, preferences);
        start(first);
        recordPlaces();
        front.subscribe(tab -> notices.follow(tab.id()));
        preferences.variable(Setting.HISTORY_MEGABYTES).subscribe(megabytes -> memory.divide());
    }

    public ActiveTab active() {
        return active;
    }

    /** Returns every open tab, in the order of the row. */
    public Value<List<Header>> headers() {
        return row.headers();
    }

    public Value<List<Tab>> loaded() {
        return loaded;
    }

    public TabFactory factory() {
        return factory;
    }

    public ClosedTabs closed() {
        return closed;
    }

    /** Adds an empty board with the rule and the shape of the one in front. */
    public void addBlank() {
        add(factory.blankLike(active.inView()));
    }

    /** Shows a new tab in the place of the tab in front if that is untouched, and otherwise at the end. */
    public void open(Tab tab) {
        open(tab, front.get());
    }

    /**
     * Opens a tab that was asked for while {@code was} was in front. Only that one can give way, so several that open
     * together all stay.
     */
    public void open(Tab tab, Tab was) {
        if (was.equals(front.get()) && was.isUntouched()) {
            replace(was, tab);
        } else {
            add(tab);
        }
    }

    /** Shows a new tab at the end of the row. */
    public void add(Tab tab) {
        row.add(tab.slot());
        showNew(tab);
    }

    /** Adds a tab at the end of the row, and leaves the tab in front where it is. */
    public void addBehind(Tab tab) {
        row.add(tab.slot());
        start(tab);
        recordPlaces();
    }

    /** Shows a new tab in the place of an open one, which is closed. */
    public void replace(Tab old, Tab tab) {
        row.addAfter(old.slot(), tab.slot());
        showNew(tab);
        remove(old.slot());
    }

    public void show(RecoverySlot slot) {
        show(slot, tab -> {});
    }

    /** Shows a tab, once its board has been read, and then hands it on. The tab in front stays until then. */
    public void show(RecoverySlot slot, Consumer<Tab> then) {
        show(slot, then, () -> {});
    }

    /** Shows the next tab for 1 and the one before for -1, going round from the last to the first. */
    public void showNeighbour(int direction) {
        show(row.neighbour(wanted, direction));
    }

    public void reorder(List<RecoverySlot> order) {
        row.reorder(order);
        recordPlaces();
    }

    /** Closes a tab without asking, because it can be brought back, even after a restart. */
    public void close(RecoverySlot slot) {
        close(slot, () -> {
            if (slot.holdsWork()) {
                String why = slot.title().modified()
                        ? "which was not saved"
                        : slot.title().holdsUnsavedWork() ? "whose start is not in its file" : "with its bookmarks";
                notices.offer("Closed “" + slot.name() + "”, " + why + ".", "Reopen", () -> reopen(slot));
            }
        });
    }

    /** Closes a tab with no word about unsaved work. The tab in front goes once its neighbour has been read. */
    public void close(RecoverySlot slot, Runnable then) {

        Runnable finish = () -> {
            if (row.contains(slot)) {
                if (slot.equals(front.get().slot())) {
                    addBlank();
                }
                remove(slot);
                then.run();
            }
        };
        row.successor(slot)
                .filter(any -> slot.equals(front.get().slot()))
                .ifPresentOrElse(next -> show(next, shown -> finish.run(), finish), finish);
    }

    /** Closes a tab for good, whether it is open or closed already. */
    public void discard(RecoverySlot slot) {
        close(slot, () -> closed.discard(slot));
        closed.discard(slot);
    }

    public void reopenLast() {
        closed.slots().get().stream()
                .filter(slot -> !reopening.contains(slot))
                .reduce((earlier, later) -> later)
                .ifPresent(this::reopen);
    }

    /** Brings a closed tab back. It stays in the list of closed tabs until its board has been read. */
    public void reopen(RecoverySlot slot) {
        if (closed.slots().get().contains(slot) && reopening.add(slot)) {
            factory.load(slot, read -> {
                        if (read.isEmpty()) {
                            closed.discard(slot);
                        } else if (closed.slots().get().contains(slot)) {
                            closed.remove(slot);
                            add(read.get());
                        }
                    })
                    .onEnd(end -> reopening.remove(slot));
        }
    }

    /** Names a tab that has no name after the known pattern that it holds, or with an empty text after none. */
    void nameAfter(RecoverySlot slot, String pattern) {
        slot.offer(new TabLabel(pattern, slot.label().number()));
        recordPlaces();
    }

    /** Ends the threads of all tabs. */
    public void end() {
        loaded.get().forEach(tab -> tab.board().end());
    }

    /** Tries the tab that was in front, and then the others. One that is too large becomes a closed tab. */
    private Tab readFirst() {
        for (RecoverySlot slot : row.frontFirst()) {
            try {
                Optional<Tab> tab = factory.read(slot);
                if (tab.isPresent()) {
                    return tab.get();
                }
                slot.discard();
            } catch (LifeException tooLarge) {
                notices.problem(tooLarge.getMessage() + " File, Open recent lists it.");
                closed.add(slot);
            }
            row.remove(slot);
        }
        Tab tab = NewBoards.first(factory);
        row.add(tab.slot());
        return tab;
    }

    /** @param unreadable runs if the board is damaged or too large */
    private void show(RecoverySlot slot, Consumer<Tab> then, Runnable unreadable) {
        if (!row.contains(slot)) {
            return;
        }
        wanted = slot;
        Consumer<Tab> arrive = tab -> {
            if (wanted.equals(slot)) {
                bringToFront(tab);
            }
            then.accept(tab);
        };
        if (inMemory(slot).isPresent()) {
            inMemory(slot).ifPresent(arrive);
            return;
        }
        for (Tab tab : loaded.get()) {
            if (memory.shouldUnload(tab)) {
                unload(tab);
            }
        }
        factory.load(slot, read -> {
                    if (read.isEmpty()) {
                        row.remove(slot);
                        slot.discard();
                        unreadable.run();
                    } else if (row.contains(slot)) {
                        arrive.accept(inMemory(slot).orElseGet(() -> start(read.get())));
                    }
                })
                .onEnd(end -> {
                    wanted = wanted.equals(slot) || !row.contains(wanted)
                            ? front.get().slot()
                            : wanted;
                    recordPlaces();
                    if (end == Job.End.REFUSED) {
                        unreadable.run();
                    }
                });
    }

    private Optional<Tab> inMemory(RecoverySlot slot) {
        return loaded.get().stream().filter(tab -> tab.slot().equals(slot)).findAny();
    }

    private Tab start(Tab tab) {
        tab.start();
        tab.board().watch(now -> TabTitle.of(now.recording())).onChange(this::recordPlaces);
        loaded.add(tab);
        return tab;
    }

    private void showNew(Tab tab) {
        FileLink file = tab.origin().file();
        if (file != null && tab.bookmarks().get().isEmpty()) {
            tab.bookmarks().set(closed.bookmarksIn(file.path()));
        }
        wanted = tab.slot();
        bringToFront(start(tab));
    }

    private void bringToFront(Tab tab) {
        Tab was = front.get();
        if (!tab.equals(was)) {
            tab.camera().sizeLike(was.camera());
            loaded.set(Stream.concat(loaded.get().stream().filter(other -> !other.equals(tab)), Stream.of(tab))
                    .toList());
            front.set(tab);
            was.controller().endStroke();
            memory.suspend(was);
            memory.divide();
        }
        recordPlaces();
    }

    /** Moves a tab that is not in front to the closed tabs. A blank one is not worth keeping, nor is a task's. */
    private void remove(RecoverySlot slot) {
        row.remove(slot);
        notices.forget(slot.id());
        wanted = wanted.equals(slot) ? front.get().slot() : wanted;
        recordPlaces();
        if (inMemory(slot).filter(Tab::holdsTask).isEmpty()) {
            closed.add(slot);
        }
        inMemory(slot)
                .ifPresentOrElse(
                        tab -> unload(tab).onEnd(end -> {
                            if (tab.controller().latest().recording().isBlank()) {
                                closed.discard(slot);
                            }
                            closed.trim();
                        }),
                        closed::trim);
    }

    private Job unload(Tab tab) {
        loaded.remove(tab);
        return factory.unload(tab);
    }

    private void recordPlaces() {
        row.record(front.get().slot());
    }
}
