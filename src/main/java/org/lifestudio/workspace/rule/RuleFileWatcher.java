package org.lifestudio.workspace.rule;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.format.rulefile.FileStamp;
import org.lifestudio.format.rulefile.RulePlace;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.job.Scheduler;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.value.Value;

/**
 * Reads a tab's rule file again when it changes on disk. It looks for the tab in front, once a second and whenever another
 * tab comes to the front. A tab whose table was the file's follows the file. One with a table of its own is only offered it.
 */
public final class RuleFileWatcher {
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    /**
     * What the last look for a tab found.
     *
     * @param where the rule's name and the folders of the tab's own. A look somewhere else is a first look.
     * @param rule what the files last gave without a fault, unless that is built in
     * @param fault why the files as they are now give no rule
     */
    private record Seen(Where where, List<FileStamp> stamps, Optional<FileRule> rule, Optional<String> fault) {}

    private record Where(String name, List<String> places) {}

    private final ActiveTab active;
    private final RuleSearch rules;
    private final Jobs jobs;
    private final Notices notices;
    private final Latest looking = new Latest();
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(Jobs.daemons("rule files"));

    // Each of these is by the id of a tab.
    private final Map<String, Seen> seen = new HashMap<>();
    private final Map<String, Path> savedFiles = new HashMap<>();
    private final Map<String, Notices.Notice> told = new HashMap<>();

    /** The tabs of the last launch that have not been looked for yet. Their files may have changed since then. */
    private final Set<String> restored;

    @SuppressWarnings("FutureReturnValueIgnored") // The timer's work only hands on, and throws nothing.
    public RuleFileWatcher(Tabs tabs, RuleSearch rules, Scheduler scheduler, Jobs jobs, Notices notices) {
        this.rules = rules;
        this.jobs = jobs;
        this.notices = notices;
        active = tabs.active();
        restored = tabs.headers().get().stream()
                .map(header -> header.slot().id())
                .collect(Collectors.toCollection(HashSet::new));
        Value.onAnyChange(
                this::look, active.tabs(), active.watch(now -> now.world().rule()));
        look();
        long millis = INTERVAL.toMillis();
        timer.scheduleWithFixedDelay(() -> scheduler.execute(this::lookIfIdle), millis, millis, TimeUnit.MILLISECONDS);
    }

    /** Returns whether a look is under way. */
    public boolean isLooking() {
        return looking.isBusy();
    }

    /** Looks at the files now. */
    public void look() {
        Tab tab = active.get();
        looking.stop();
        if (tab.heldByScript().get()) {
            return; // The script may be writing rule files. The first look after it has ended sees any change.
        }
        Optional<FileRule> table = TabRules.table(tab).filter(any -> !tab.holdsTask());
        if (table.isEmpty()) {
            restored.remove(tab.id());
            seen.remove(tab.id());
            withdrawNotice(tab);
            return;
        }
        RuleSearch search = search(tab);
        Where where = new Where(
                table.get().name(),
                search.places().stream().map(RulePlace::title).toList());
        Optional<Seen> before = Optional.ofNullable(seen.get(tab.id())).filter(last -> last.where.equals(where));
        looking.set(jobs.quietly(progress -> read(search, where, before), now -> compare(tab, before, now)));
    }

    public void stop() {
        timer.shutdown();
        looking.stop();
    }

    /** Makes the tab follow a rule file that has just been written from its table, wherever that lies. */
    void follow(Tab tab, Path file) {
        savedFiles.put(tab.id(), file);
        seen.remove(tab.id());
        look();
    }

    private void lookIfIdle() {
        if (!isLooking() && !timer.isShutdown()) {
            look();
        }
    }

    private RuleSearch search(Tab tab) {
        RuleSearch usual = TabRules.search(tab, rules);
        Path saved = savedFiles.get(tab.id());
        return saved == null ? usual : usual.beside(saved);
    }

    /** Reads the rule if its files have changed. A file that has only gone is no change, since editors save that way. */
    private static Seen read(RuleSearch search, Where where, Optional<Seen> before) {
        List<FileStamp> stamps = search.stamps(where.name);
        Optional<FileRule> lastGood = before.flatMap(Seen::rule);
        if (before.isPresent() && before.get().stamps.containsAll(stamps)) {
            return before.get();
        }
        try {
            Optional<FileRule> found = stamps.isEmpty() ? Optional.empty() : Optional.of(search.find(where.name));
            return new Seen(where, stamps, found.filter(rule -> !RuleSearch.BUILT_IN.finds(rule)), Optional.empty());
        } catch (LifeException refusal) {
            return new Seen(where, stamps, lastGood, Optional.of(refusal.getMessage()));
        }
    }

    private void compare(Tab tab, Optional<Seen> before, Seen now) {
        seen.put(tab.id(), now);
        boolean wasRestored = restored.remove(tab.id());
        if (before.isEmpty()) {
            withdrawNotice(tab);
            now.rule
                    .filter(rule -> wasRestored && !TabRules.table(tab).equals(now.rule))
                    .ifPresent(rule -> offer(tab, rule));
        } else if (!before.get().stamps.equals(now.stamps)) {
            withdrawNotice(tab);
            if (now.fault.isPresent()) {
                told.put(tab.id(), notices.problem(now.fault.get() + " The board keeps the table that it has."));
            } else {
                now.rule.filter(rule -> !has(tab, rule)).ifPresent(rule -> changed(tab, before.get(), rule));
            }
        }
    }

    private void changed(Tab tab, Seen before, FileRule rule) {
        if (before.rule.filter(old -> has(tab, old)).isPresent()) {
            told.put(tab.id(), notices.tell("The rule file of " + rule + " has changed, and the board follows it."));
            use(tab, rule);
        } else {
            offer(tab, rule);
        }
    }

    private void offer(Tab tab, FileRule rule) {
        told.put(
                tab.id(),
                notices.offer(
                        "The rule file of " + rule + " differs from this board's table.",
                        "Use the file",
                        () -> use(tab, rule)));
    }

    private void use(Tab tab, FileRule rule) {
        TabRules.replaceTable(tab, "Read the rule file again", rule, notices);
    }

    private void withdrawNotice(Tab tab) {
        Optional.ofNullable(told.remove(tab.id())).ifPresent(notices::withdraw);
    }

    private static boolean has(Tab tab, FileRule rule) {
        return TabRules.table(tab).filter(own -> own.text().equals(rule.text())).isPresent();
    }
}
