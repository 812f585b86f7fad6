package org.lifestudio.ui.document;

import java.util.Comparator;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.lifestudio.core.HeapShare;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.Setting;
import org.lifestudio.storage.TabState;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** The tabs of a window, in order. There is always at least one, and only the one in front has an engine. */
public final class OpenDocuments {
    /** Hidden tabs together keep checkpoints in one part in this many of the memory for history. */
    private static final int HIDDEN_SHARE = 4;

    private final DocumentFactory factory;
    private final ClosedTabs closed;
    private final Preferences preferences;
    private final Notices notices;
    private final ObservableList<Document> all = FXCollections.observableArrayList();
    private final ObjectProperty<Document> front = new SimpleObjectProperty<>();
    private final ActiveDocument active = new ActiveDocument(front);

    public OpenDocuments(
            List<Document> initial,
            DocumentFactory factory,
            ClosedTabs closed,
            Preferences preferences,
            Notices notices) {
        this.factory = factory;
        this.closed = closed;
        this.preferences = preferences;
        this.notices = notices;
        Document wasShown = initial.stream()
                .filter(document -> document.slot().state().place() instanceof TabState.Open open && open.shown())
                .reduce((earlier, later) -> later)
                .orElse(initial.get(0));
        initial.forEach(Document::start);
        all.addAll(initial);
        show(wasShown);
        preferences.property(Setting.HISTORY_MEGABYTES).subscribe((was, now) -> divideMemory());
    }

    public ActiveDocument active() {
        return active;
    }

    /** To read and to listen to; the methods here change it. */
    public ObservableList<Document> all() {
        return all;
    }

    public DocumentFactory factory() {
        return factory;
    }

    public ClosedTabs closed() {
        return closed;
    }

    /** An empty board with the rule and the shape of the one in front. */
    public void addBlank() {
        add(factory.blankLike(active.world()));
    }

    /** In the place of the tab in front if that is untouched, and otherwise at the end. */
    public void open(Document document) {
        open(document, front.get());
    }

    /** Only the tab that was in front when it was asked for can give way, so several that open together all stay. */
    public void open(Document document, Document was) {
        if (was.equals(front.get()) && was.isUntouched()) {
            insert(all.indexOf(was) + 1, document);
            close(was);
        } else {
            add(document);
        }
    }

    /** At the end, in the place of no other. */
    public void add(Document document) {
        insert(all.size(), document);
    }

    public void show(Document document) {
        Document was = front.get();
        if (!document.equals(was)) {
            notices.withdrawOffers();
            front.set(document);
            if (was != null) {
                document.camera().sizeLike(was.camera());
                was.controller().endStroke();
                was.controller().suspend(historyBytes() / HIDDEN_SHARE / all.size());
            }
            divideMemory();
        }
        recordPlaces();
    }

    /** The next tab for 1 and the one before for -1, round from the last to the first. */
    public void showNeighbour(int direction) {
        show(all.get(Math.floorMod(all.indexOf(front.get()) + direction, all.size())));
    }

    public void reorder(List<Document> order) {
        FXCollections.sort(all, Comparator.comparingInt(order::indexOf));
        recordPlaces();
    }

    /** It never asks, because a closed tab can be brought back, even after a restart. */
    public void close(Document document) {
        if (!all.contains(document)) {
            return;
        }
        if (all.size() == 1) {
            addBlank();
        } else if (document.equals(front.get())) {
            showNeighbour(all.indexOf(document) == all.size() - 1 ? -1 : 1);
        }
        all.remove(document);
        recordPlaces();
        closed.add(document);
        if (document.origin().modified() && !document.board().world().pattern().isEmpty()) {
            RecoverySlot slot = document.slot();
            notices.offer(
                    "Closed “" + document.origin().name() + "”, which was not saved.", "Reopen", () -> reopen(slot));
        }
    }

    public void reopenLast() {
        if (!closed.slots().isEmpty()) {
            reopen(closed.slots().get(closed.slots().size() - 1));
        }
    }

    public void reopen(RecoverySlot slot) {
        closed.read(slot, board -> factory.restore(board, slot), this::add);
    }

    /** Ends the threads of all tabs. */
    public void end() {
        all.forEach(document -> document.board().end());
    }

    private void insert(int index, Document document) {
        document.start();
        all.add(index, document);
        show(document);
    }

    private void recordPlaces() {
        for (int index = 0; index < all.size(); index++) {
            all.get(index).moveTo(new TabState.Open(index, all.get(index).equals(front.get())));
        }
    }

    /** The tab in front gets what the others leave. Their edits are never dropped for its sake. */
    private void divideMemory() {
        long hidden = all.stream()
                .filter(document -> !document.equals(front.get()))
                .mapToLong(document -> document.controller().latest().timeline().bytes())
                .sum();
        long share = HeapShare.HISTORY.bytes();
        active.controller().setHistoryBudget(Math.min(historyBytes(), Math.max(share / HIDDEN_SHARE, share - hidden)));
    }

    private long historyBytes() {
        return Math.min(preferences.get(Setting.HISTORY_MEGABYTES) << 20, HeapShare.HISTORY.bytes());
    }
}
