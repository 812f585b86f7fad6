package org.lifestudio.workspace.rule;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.format.rulefile.EditedRule;
import org.lifestudio.format.rulefile.RuleFault;
import org.lifestudio.simulation.Takeover;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.user.FileChoosers;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/**
 * The text of the rule table of the tab in front, as the user edits it. A good edit becomes the board's rule, and so is
 * stored and saved with the board. No rule file is written unless the user saves one.
 */
public final class TableEditor {
    /** The most characters that are shown. A text area takes too long to lay out more at every key. */
    public static final int LONGEST_TEXT = 100_000;

    private static final FileChoosers.FileType RULE_FILE = new FileChoosers.FileType("Rule file", List.of("rule"));

    /** What can be done with the rule of the tab in front. */
    public enum Access {
        /** The rule is a notation. */
        NO_TABLE,
        TOO_LONG,
        /** The tab holds a task. */
        READ_ONLY,
        EDITABLE
    }

    /** What is wrong with the text. A fault of the table as a whole has no line. */
    public record Fault(OptionalInt line, String why) {
        static Fault of(LifeException refusal) {
            return refusal instanceof RuleFault fault
                    ? new Fault(OptionalInt.of(fault.line()), fault.why())
                    : new Fault(OptionalInt.empty(), refusal.getMessage());
        }

        public String sentence() {
            return line.isPresent() ? "Line " + line.getAsInt() + ": " + why : why;
        }
    }

    private final ActiveTab active;
    private final RuleFileWatcher files;
    private final FileChoosers choosers;
    private final Jobs jobs;
    private final Notices notices;
    private final LastEdits lastEdits;
    private final Latest reading = new Latest();
    private final Variable<String> text = new Variable<>("");
    private final Variable<Optional<Fault>> fault = new Variable<>(Optional.empty());
    private final Variable<Access> access = new Variable<>(Access.NO_TABLE);

    /** The text that was last sent to the board. When it comes back, it must not replace what has been typed since. */
    private Optional<String> sent = Optional.empty();

    private int editsUnderWay;
    private boolean unapplied;

    public TableEditor(
            Tabs tabs, Path rulesFolder, RuleFileWatcher files, FileChoosers choosers, Jobs jobs, Notices notices) {
        this.files = files;
        this.choosers = choosers;
        this.jobs = jobs;
        this.notices = notices;
        active = tabs.active();
        Set<String> tabIds = Stream.concat(
                        tabs.headers().get().stream().map(Tabs.Header::slot), tabs.closed().slots().get().stream())
                .map(RecoverySlot::id)
                .collect(Collectors.toSet());
        lastEdits = new LastEdits(rulesFolder.resolve("edits"), tabIds, jobs);
        active.tabs().subscribe(tab -> revert());
        active.watch(now -> now.world().rule() instanceof FileRule table ? table.text() : "")
                .onChange((was, now) -> {
                    if (editsUnderWay == 0 && !sent.equals(Optional.of(now))) {
                        revert();
                    }
                });
    }

    public Value<String> text() {
        return text;
    }

    public Value<Optional<Fault>> fault() {
        return fault;
    }

    public Value<Access> access() {
        return access;
    }

    /** Returns whether the user last typed another text in this tab than the one on show, as after a Reset or an Undo. */
    public Value<Boolean> hasOtherEdit() {
        return Value.computed(
                () -> lastEdit().filter(last -> !last.equals(text.get())).isPresent(),
                text,
                lastEdits.byTab(),
                active.tabs());
    }

    /** Takes the text as it is typed. The board follows on {@link #apply}. */
    public void type(String typed) {
        reading.stop();
        unapplied = true;
        lastEdits.put(active.get(), typed);
        text.set(typed);
    }

    /** Reads what has been typed. If it is good it becomes the board's rule, and otherwise the board keeps its own. */
    public void apply() {
        if (!unapplied) {
            return;
        }
        unapplied = false;
        Tab tab = active.get();
        String typed = text.get();
        String name = name(tab);
        reading.set(jobs.quietly(progress -> read(tab, typed, name), Runnable::run));
    }

    /** Shows the board's own table again. What was typed can still be {@linkplain #bringBackLastEdit brought back}. */
    public void revert() {
        reading.stop();
        unapplied = false;
        sent = Optional.empty();
        fault.set(Optional.empty());
        Optional<String> table = TabRules.table(active.get()).map(FileRule::text);
        Optional<String> shown = table.filter(whole -> whole.length() <= LONGEST_TEXT);
        if (shown.isEmpty()) {
            access.set(table.isEmpty() ? Access.NO_TABLE : Access.TOO_LONG);
        } else {
            access.set(active.get().holdsTask() ? Access.READ_ONLY : Access.EDITABLE);
        }
        text.set(shown.orElse("").replaceAll("\r\n?", "\n"));
    }

    public void bringBackLastEdit() {
        lastEdit().ifPresent(last -> {
            access.set(Access.EDITABLE);
            type(last);
            apply();
        });
    }

    /** Asks for a file, and writes the table to it. The rule takes the file's name, and the tab then follows that file. */
    public void saveAsFile() {
        Tab tab = active.get();
        String name = name(tab);
        String whole = access.get() == Access.TOO_LONG
                ? TabRules.table(tab).orElseThrow().text()
                : text.get();
        choosers.chooseToSave("Save the rule", name, List.of(RULE_FILE))
                .ifPresent(file -> jobs.save(
                        "Saving the rule", progress -> write(whole, name, file), saved -> follow(tab, saved, file)));
    }

    private static FileRule write(String whole, String name, Path file) {
        String fileName = String.valueOf(file.getFileName());
        FileRule rule = EditedRule.renamed(
                EditedRule.parse(whole, name), RULE_FILE.stemOf(fileName).orElse(fileName));
        SafeFile.writeText(file, rule.text());
        return rule;
    }

    private void follow(Tab tab, FileRule saved, Path file) {
        notices.tell("Saved the rule as " + file + ".");
        if (!tab.holdsTask()) {
            if (saved.text().length() <= LONGEST_TEXT) {
                lastEdits.put(tab, saved.text());
            }
            tab.board()
                    .onceShown(
                            TabRules.replaceTable(tab, "Name the rule", saved, notices), () -> files.follow(tab, file));
        }
    }

    /** Parses a text, and returns what is then to be done on the workspace's thread. */
    private Runnable read(Tab tab, String typed, String name) {
        try {
            FileRule table = EditedRule.distinctFromBuiltIn(EditedRule.parse(typed, name));
            return () -> {
                if (!table.text().equals(typed) && tab.equals(active.get())) {
                    lastEdits.put(tab, table.text());
                    text.set(table.text());
                }
                send(tab, table);
            };
        } catch (LifeException refusal) {
            return () -> fault.set(Optional.of(Fault.of(refusal)));
        }
    }

    private void send(Tab tab, FileRule table) {
        if (tab.heldByScript().get()) {
            fault.set(Optional.of(new Fault(OptionalInt.empty(), Takeover.REFUSAL)));
            return;
        }
        fault.set(Optional.empty());
        if (editsUnderWay > 0 || !TabRules.table(tab).map(FileRule::text).equals(Optional.of(table.text()))) {
            sent = Optional.of(table.text());
            editsUnderWay++;
            tab.board()
                    .onceShown(
                            TabRules.replaceTable(tab, "Edit the rule's table", table, notices), () -> editsUnderWay--);
        }
    }

    private Optional<String> lastEdit() {
        return Optional.ofNullable(lastEdits.byTab().get().get(active.get().id()));
    }

    private static String name(Tab tab) {
        return TabRules.table(tab).map(FileRule::name).orElse("Table");
    }
}
