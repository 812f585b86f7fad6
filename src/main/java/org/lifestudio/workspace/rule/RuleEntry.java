package org.lifestudio.workspace.rule;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.GridSuffix;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.workspace.job.Job;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** A rule that the user types for the tab in front. A text that is refused stays, so that it can be mended. */
public final class RuleEntry {
    /** A rule, and the grid that its text has after a colon, or else the board's own. */
    private record Typed(Rule rule, Topology topology) {
        Typed {
            World.whyNot(rule, topology).ifPresent(why -> {
                throw new LifeException(why);
            });
        }

        /** Makes the two changes in an order in which the board is never one that cannot run. */
        void giveTo(Tab tab) {
            if (World.whyNot(rule, tab.topology().get()).isPresent()) {
                tab.setTopology("Change edges", topology);
            }
            tab.changeRule(rule);
            if (!topology.equals(tab.topology().get())) {
                tab.setTopology("Change edges", topology);
            }
        }
    }

    private final ActiveTab active;
    private final Supplier<RuleSearch> rules;
    private final Jobs jobs;
    private final Latest rechecking = new Latest();
    private final Variable<String> text = new Variable<>("");
    private final Variable<Optional<String>> refusal = new Variable<>(Optional.empty());

    public RuleEntry(ActiveTab active, Supplier<RuleSearch> rules, Jobs jobs) {
        this.active = active;
        this.rules = rules;
        this.jobs = jobs;
        Value.onAnyChange(this::revert, active.tabs(), active.follow(Tab::rule));
        revert();
    }

    public Value<String> text() {
        return text;
    }

    /** Returns why the text is not a rule, from when it was entered until it is mended. */
    public Value<Optional<String>> refusal() {
        return refusal;
    }

    /** Takes the text as it is typed. The board's rule changes only on {@link #enter}. */
    public void type(String typed) {
        text.set(typed);
        rechecking.stop();
        if (typed.isBlank()) {
            refusal.set(Optional.empty());
        } else if (refusal.get().isPresent()) {
            rechecking.set(read(mended -> refusal.set(Optional.empty())));
        }
    }

    /** Gives the tab the rule, and then runs {@code accepted}. A blank or unchanged text leaves the rule alone. */
    public void enter(Runnable accepted) {
        Tab tab = active.get();
        if (text.get().isBlank() || text.get().equals(tab.rule().get().toString())) {
            revert();
            accepted.run();
            return;
        }
        String entered = text.get();
        read(typed -> {
            boolean stillShown = isShown(tab, entered);
            typed.giveTo(tab);
            if (stillShown) {
                revert();
                accepted.run();
            }
        });
    }

    /** Drops what was typed, and shows the board's rule again. */
    public void revert() {
        rechecking.stop();
        refusal.set(Optional.empty());
        text.set(active.get().rule().get().toString());
    }

    /** Parses the text in a job, since a name may mean reading a rule file. */
    private Job read(Consumer<Typed> then) {
        Tab tab = active.get();
        String typed = text.get();
        Topology topology = tab.topology().get();
        RuleSearch search = TabRules.search(tab, rules.get());
        return jobs.quietly(
                        progress -> new Typed(
                                search.parse(typed.replaceFirst(":.*", "")),
                                typed.contains(":") ? GridSuffix.parse(typed.strip()) : topology),
                        then)
                .onRefused(why -> {
                    if (isShown(tab, typed)) {
                        refusal.set(Optional.of(why));
                    }
                });
    }

    private boolean isShown(Tab tab, String typed) {
        return tab.equals(active.get()) && typed.equals(text.get());
    }
}
