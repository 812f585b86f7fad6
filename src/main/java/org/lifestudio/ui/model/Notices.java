package org.lifestudio.ui.model;

import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** News and small errors, which need no click. */
public final class Notices {
    private static final int MOST = 3;

    public enum Tone {
        /** Stays until it is withdrawn. */
        HINT,
        NEWS,
        PROBLEM
    }

    /** Something that the user may want done about a notice. */
    public record Offer(String label, Runnable action) {}

    public record Notice(Tone tone, String text, @Nullable Offer offer) {}

    private final ObservableList<Notice> showing = FXCollections.observableArrayList();

    public ObservableList<Notice> showing() {
        return showing;
    }

    public void hint(String text) {
        show(new Notice(Tone.HINT, text, null));
    }

    public void tell(String text) {
        show(new Notice(Tone.NEWS, text, null));
    }

    public void offer(String text, String label, Runnable action) {
        show(new Notice(Tone.NEWS, text, new Offer(label, action)));
    }

    /** Safe to call from any thread. */
    public void problem(String text) {
        Platform.runLater(() -> show(new Notice(Tone.PROBLEM, text, null)));
    }

    public void withdrawHints() {
        showing.removeIf(notice -> notice.tone == Tone.HINT);
    }

    /** For when the board that they were about has gone. */
    void withdrawOffers() {
        showing.removeIf(notice -> notice.offer != null);
    }

    private void show(Notice notice) {
        showing.removeIf(other -> other.text.equals(notice.text));
        showing.add(notice);
        if (showing.size() > MOST) {
            showing.remove(0);
        }
    }
}
