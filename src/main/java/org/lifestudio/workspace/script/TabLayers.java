package org.lifestudio.workspace.script;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.script.LayerState;
import org.lifestudio.script.LayerUpdate;
import org.lifestudio.script.OpenedLayer;
import org.lifestudio.simulation.Takeover;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.Tabs;

/**
 * Keeps the row of tabs like a script's row of layers. A layer that the script adds and deletes between two updates never
 * gets a tab. If the user closes a tab that the script goes on to change, the script's board moves to a new tab.
 */
final class TabLayers {
    private final Tabs tabs;
    private final Jobs jobs;
    private final Handover handover;
    private final String undoName;

    /** Hears of each tab that the script takes up, on the workspace's thread. */
    private final Consumer<Tab> takenUp;

    private final List<Tabs.Header> firstTabs;

    /** The tab of each layer, by its id. */
    private final Map<Integer, RecoverySlot> slots = new HashMap<>();

    private final Map<Integer, LayerTab> inUse = new HashMap<>();
    private final Set<RecoverySlot> added = new HashSet<>();
    private List<RecoverySlot> lastOrder;
    private RecoverySlot lastFront;
    private volatile boolean changedUsersTab;

    /** Takes every tab but those with tasks for a layer. Only this constructor runs on the workspace's thread. */
    TabLayers(Tabs tabs, Jobs jobs, Handover handover, String undoName, Consumer<Tab> takenUp) {
        this.takenUp = takenUp;
        this.tabs = tabs;
        this.jobs = jobs;
        this.handover = handover;
        this.undoName = undoName;
        List<RecoverySlot> tasks = tabs.loaded().get().stream()
                .filter(Tab::holdsTask)
                .map(Tab::slot)
                .toList();
        firstTabs = tabs.headers().get().stream()
                .filter(header -> !tasks.contains(header.slot()))
                .toList();
        lastOrder = firstTabs.stream().map(Tabs.Header::slot).toList();
        lastOrder.forEach(slot -> slots.put(slots.size(), slot));
        lastFront = tabs.active().get().slot();
    }

    List<String> names() {
        return firstTabs.stream().map(Tabs.Header::name).toList();
    }

    int frontIndex() {
        return lastOrder.indexOf(lastFront);
    }

    /** Whether the script has changed a board that was open before it began. Any thread may ask. */
    boolean changedUsersTab() {
        return changedUsersTab;
    }

    OpenedLayer open(int id) {
        Tab tab = handover.awaitUnlessStopped(handover.get(() -> inMemory(firstTabs.get(id))));
        handover.run(() -> takenUp.accept(tab));
        LayerTab layer =
                new LayerTab(tab, handover.awaitUnlessStopped(tab.controller().pause()), undoName, handover);
        inUse.put(id, layer);
        return layer.opened();
    }

    void update(LayerUpdate update) {
        update.changed().forEach(this::show);
        for (int id : List.copyOf(slots.keySet())) {
            if (!update.order().contains(id)) {
                delete(id);
            }
        }
        List<RecoverySlot> order = update.order().stream().map(slots::get).toList();
        RecoverySlot front = Objects.requireNonNull(slots.get(update.current()));
        if (!order.equals(lastOrder) || !front.equals(lastFront)) {
            handover.run(() -> {
                arrange(order);
                tabs.show(front);
            });
        }
        lastOrder = order;
        lastFront = front;
    }

    private CompletionStage<Tab> inMemory(Tabs.Header header) {
        CompletableFuture<Tab> found = new CompletableFuture<>();
        tabs.loaded().get().stream()
                .filter(tab -> tab.slot().equals(header.slot()) && isFree(tab))
                .forEach(found::complete);
        if (!found.isDone()) {
            Tab front = tabs.active().get();
            tabs.show(header.slot(), tab -> {
                tabs.show(front.slot());
                Optional.of(tab).filter(this::isFree).ifPresent(found::complete);
            });
            // Tabs are read in order, so this job ends after that one, whether or not the board could be read.
            LifeException gone = new LifeException("The tab “" + header.name() + "” is closed or cannot be used.");
            jobs.open("Opening " + header.name(), progress -> gone, found::completeExceptionally)
                    .onStoppedOrFailed(() -> found.completeExceptionally(gone));
        }
        return found;
    }

    private boolean isFree(Tab tab) {
        return tabs.loaded().get().contains(tab) && !tab.holdsTask();
    }

    private void show(LayerState state) {
        LayerTab layer = inUse.get(state.id());
        if (layer == null || !tookBoard(layer, state)) {
            layer = addTab(state);
            layer.setBoard(resultFor(layer, state));
        }
        layer.setSelectionAndView(state);
    }

    private boolean tookBoard(LayerTab layer, LayerState state) {
        Takeover.Result result = resultFor(layer, state);
        if (!layer.differsFrom(result)) {
            return true;
        }
        if (!handover.get(() -> isFree(layer.tab()))) {
            return false;
        }
        try {
            layer.setBoard(result);
            if (!added.contains(layer.tab().slot())) {
                changedUsersTab = true;
            }
            return true;
        } catch (LifeException | CancellationException editedOrClosed) {
            return false;
        }
    }

    private Takeover.Result resultFor(LayerTab layer, LayerState state) {
        return new Takeover.Result(
                state.edited(),
                state.now(),
                state.description(),
                state.replaced() || added.contains(layer.tab().slot()));
    }

    private LayerTab addTab(LayerState state) {
        Tab tab = tabs.factory()
                .create(World.of(state.now().rule(), state.now().topology(), Cells.EMPTY), Origin.UNTITLED);
        handover.run(() -> {
            tabs.add(tab);
            takenUp.accept(tab);
        });
        LayerTab layer = new LayerTab(tab, handover.await(tab.controller().current()), undoName, handover);
        slots.put(state.id(), tab.slot());
        inUse.put(state.id(), layer);
        added.add(tab.slot());
        return layer;
    }

    /** Closes a layer's tab. One that only ever held the script's board is not kept among the closed tabs. */
    private void delete(int id) {
        RecoverySlot slot = Objects.requireNonNull(slots.remove(id));
        LayerTab layer = inUse.remove(id);
        boolean wasAdded = added.remove(slot);
        handover.run(() -> {
            // A tab that the user closed and opened again is another one, and may hold the user's own work.
            if (wasAdded && layer != null && isFree(layer.tab())) {
                tabs.discard(slot);
            } else {
                tabs.close(slot);
            }
        });
    }

    /** Puts the layers' tabs in that order, and leaves every other tab in its place. */
    private void arrange(List<RecoverySlot> order) {
        List<RecoverySlot> row =
                tabs.headers().get().stream().map(Tabs.Header::slot).toList();
        Iterator<RecoverySlot> next = order.stream().filter(row::contains).iterator();
        tabs.reorder(row.stream()
                .map(slot -> order.contains(slot) ? next.next() : slot)
                .toList());
    }
}
