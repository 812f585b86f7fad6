package org.lifestudio.workspace.user;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifestudio.workspace.job.Scheduler;
import org.lifestudio.workspace.value.ListVariable;
import org.lifestudio.workspace.value.Subscription;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/**
 * News and small errors, which need no click. Any thread may post or withdraw one. A problem or an offer belongs to the tab
 * that is in front when it is posted, and shows only over that tab.
 */
public final class Notices {
    private static final int MOST = 20;

    /** Stands for the tab of a notice that shows over every tab. */
    private static final String ANY_TAB = "";

    public enum Tone {
        NEWS,
        PROBLEM,
        /** A problem that stays until it is withdrawn or closed. */
        LASTING_PROBLEM
    }

    /** An action that a notice offers. */
    public record Offer(String label, Runnable action) {}

    public record Notice(Tone tone, String text, @Nullable Offer offer) {}

    private record Posted(Notice notice, String tab) {}

    private final Scheduler scheduler;
    private final ListVariable<Posted> posted = new ListVariable<>();
    private final Variable<String> front = new Variable<>(ANY_TAB);
    private final Value<List<Notice>> showing = Value.computed(
            () -> posted.get().stream()
                    .filter(this::isOverFront)
                    .map(Posted::notice)
                    .toList(),
            posted,
            front);

    public Notices(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    /** Returns the notices for the tab in front, oldest first. */
    public Value<List<Notice>> showing() {
        return showing;
    }

    public Notice tell(String text) {
        return show(new Notice(Tone.NEWS, text, null), true);
    }

    /** Posts news that is only about the tab in front, and goes with it. */
    public Notice tellHere(String text) {
        return show(new Notice(Tone.NEWS, text, null));
    }

    public Notice offer(String text, String label, Runnable action) {
        return show(new Notice(Tone.NEWS, text, new Offer(label, action)));
    }

    public Notice problem(String text) {
        return show(new Notice(Tone.PROBLEM, text, null));
    }

    /** Posts a problem that is about no tab, such as a file that could not be opened. */
    public Notice generalProblem(String text) {
        return show(new Notice(Tone.PROBLEM, text, null), true);
    }

    public Notice lastingProblem(String text) {
        return show(new Notice(Tone.LASTING_PROBLEM, text, null), true);
    }

    public void withdraw(Notice notice) {
        onOwnThread(() -> posted.removeIf(each -> each.notice.equals(notice)));
    }

    /** Withdraws a notice as soon as what it says is no longer true. Call it on the workspace's thread. */
    public void keepWhile(Notice notice, Value<Boolean> stillTrue) {
        Variable<Subscription> watching = new Variable<>(Subscription.EMPTY);
        Value<Boolean> isPosted = posted.map(all -> all.stream().anyMatch(each -> each.notice.equals(notice)));
        Runnable check = () -> {
            if (!isPosted.get() || !stillTrue.get()) {
                watching.get().unsubscribe();
                withdraw(notice);
            }
        };
        watching.set(Value.onAnyChange(check, stillTrue, isPosted));
        check.run();
    }

    /** Withdraws the offers of the tab in front, for when the board that they were about has gone. */
    public void withdrawOffers() {
        posted.removeIf(each -> each.notice.offer != null && isOverFront(each));
    }

    /** Notes which tab is in front. */
    public void follow(String tab) {
        front.set(tab);
    }

    /** Drops the notices of a tab that has been closed. */
    public void forget(String tab) {
        posted.removeIf(each -> each.tab.equals(tab));
    }

    private boolean isOverFront(Posted each) {
        return each.tab.equals(ANY_TAB) || each.tab.equals(front.get());
    }

    private Notice show(Notice notice) {
        return show(notice, false);
    }

    private Notice show(Notice notice, boolean overAnyTab) {
        onOwnThread(() -> {
            // A new notice replaces an older one that is only informative.
            Stream<Posted> kept = posted.get().stream()
                    .filter(other -> !(isOverFront(other) && other.notice.text.equals(notice.text))
                            && !(other.notice.tone == Tone.NEWS && other.notice.offer == null));
            List<Posted> all = Stream.concat(kept, Stream.of(new Posted(notice, overAnyTab ? ANY_TAB : front.get())))
                    .toList();
            posted.set(all.subList(Math.max(0, all.size() - MOST), all.size()));
        });
        return notice;
    }

    private void onOwnThread(Runnable work) {
        if (scheduler.isCurrentThread()) {
            work.run();
        } else {
            scheduler.execute(work);
        }
    }
}
