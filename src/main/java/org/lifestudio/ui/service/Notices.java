package org.lifestudio.ui.service;

import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** News and small errors, which need no click. Any thread may post one. */
public final class Notices {
    private static final int MOST = 5;

    public enum Tone {
        NEWS,
        PROBLEM,
        /** A problem that stays until it is withdrawn or closed. */
        LASTING_PROBLEM
    }

    /** Something that the user may want done about a notice. It concerns the tab in front, and goes with it. */
    public record Offer(String label, Runnable action) {}

    public record Notice(Tone tone, String text, @Nullable Offer offer) {}

    private final ObservableList<Notice> showing = FXCollections.observableArrayList();

    /** Oldest first. */
    public ObservableList<Notice> showing() {
        return showing;
    }

    public Notice tell(String text) {
        return show(new Notice(Tone.NEWS, text, null));
    }

    public Notice offer(String text, String label, Runnable action) {
        return show(new Notice(Tone.NEWS, text, new Offer(label, action)));
    }

    public Notice problem(String text) {
        return show(new Notice(Tone.PROBLEM, text, null));
    }

    public Notice lastingProblem(String text) {
        return show(new Notice(Tone.LASTING_PROBLEM, text, null));
    }

    public void withdraw(Notice notice) {
        onFxThread(() -> showing.remove(notice));
    }

    /** Withdraws a notice as soon as what it says is no longer true. Call it on the FX thread. */
    public void keepWhile(Notice notice, ObservableValue<Boolean> stillTrue) {
        Subscription watching = stillTrue.subscribe(holds -> {
            if (!holds) {
                withdraw(notice);
            }
        });
        showing.addListener(new InvalidationListener() {
            @Override
            public void invalidated(Observable list) {
                if (!showing.contains(notice)) {
                    watching.unsubscribe();
                    showing.removeListener(this);
                }
            }
        });
        if (!showing.contains(notice)) {
            watching.unsubscribe();
        }
    }

    /** For when the board that they were about has gone. */
    public void withdrawOffers() {
        showing.removeIf(notice -> notice.offer != null);
    }

    private Notice show(Notice notice) {
        onFxThread(() -> {
            // Plain news is over once there is more.
            showing.removeIf(other -> other.text.equals(notice.text) || other.tone == Tone.NEWS && other.offer == null);
            showing.add(notice);
            if (showing.size() > MOST) {
                showing.remove(0);
            }
        });
        return notice;
    }

    private static void onFxThread(Runnable work) {
        if (Platform.isFxApplicationThread()) {
            work.run();
        } else {
            Platform.runLater(work);
        }
    }
}
