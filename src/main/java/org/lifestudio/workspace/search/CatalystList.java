package org.lifestudio.workspace.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.library.BuiltIns;
import org.lifestudio.library.Entry;
import org.lifestudio.library.Kind;
import org.lifestudio.search.catalyst.Catalysis;
import org.lifestudio.search.catalyst.CatalystQuestion;
import org.lifestudio.search.catalyst.CatalystSearch;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.workspace.edit.FloatingPaste;
import org.lifestudio.workspace.file.PatternOpener;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** Lists the places where still lifes react with the selection, or else the board, and recover. */
public final class CatalystList {
    /** One or more still lifes to try. */
    public record Choice(String title, List<Pattern> stillLifes) {
        /** Stands in the list for whatever is selected when it is chosen. */
        public static final Choice SELECTION = new Choice(ObjectChoice.SELECTION.title(), List.of());
    }

    private static final String HOW = "Select a reaction on the board, and press Find.";

    private final ActiveTab active;
    private final ResultList<Catalysis> results;
    private final Variable<Choices<Choice>> catalysts;
    private final Variable<Long> until = new Variable<>((long) CatalystQuestion.DEFAULT_UNTIL);
    private final Variable<Long> most = new Variable<>(1L);

    public CatalystList(ActiveTab active, PatternOpener opener, FloatingPaste paste, Jobs jobs) {
        this.active = active;
        results = new ResultList<>("catalysed reaction", opener, paste, jobs);
        Choice usual = new Choice("Eater 1 or block", CatalystQuestion.usual());
        catalysts = new Variable<>(new Choices<>(List.of(Choice.SELECTION, usual), usual));
        results.say("A catalyst is a still life that changes a reaction, and then recovers. " + HOW);
        jobs.quietly(CatalystList::builtIn, more -> catalysts.update(choices -> choices.with(more)));
    }

    public ResultList<Catalysis> results() {
        return results;
    }

    public Value<Choices<Choice>> catalysts() {
        return catalysts;
    }

    /** Returns the last generation at which a catalyst may first be touched. */
    public Variable<Long> until() {
        return until;
    }

    /** Returns how many catalysts may be placed together. */
    public Variable<Long> most() {
        return most;
    }

    /** Chooses what to try. {@link Choice#SELECTION} takes the cells that are selected now. */
    public void choose(Choice choice) {
        catalysts.update(choices -> choices.choosing(choice));
        if (!choice.equals(Choice.SELECTION)) {
            results.say(HOW);
        } else if (active.selection().isEmpty()) {
            askForStillLife();
        } else {
            Supplier<World> selected = ObjectChoice.selectedCells(active);
            results.start(
                    "Reading the selection",
                    progress -> {
                        Pattern cells = CatalystQuestion.stillLife(selected.get());
                        return new Choice(
                                ObjectChoice.titleOfSelected(World.of(Rule.LIFE, Topology.PLANE, cells), progress),
                                List.of(cells));
                    },
                    this::choose);
        }
    }

    public void search() {
        Choice choice = catalysts.get().chosen();
        if (choice.equals(Choice.SELECTION)) {
            askForStillLife();
            return;
        }

        Supplier<World> selected = ObjectChoice.selectedCells(active);
        int generations = until.get().intValue();
        int count = most.get().intValue();
        results.search(
                "Finding catalysts",
                progress -> ResultList.of(
                        "Catalysed reaction",
                        CatalystSearch.all(
                                new CatalystQuestion(selected.get(), choice.stillLifes, generations, count),
                                BuiltInNames.NAMES,
                                ResultList.threads(),
                                progress),
                        Catalysis.FILTERS,
                        "No such catalyst is touched by generation " + generations + " and then recovers."));
    }

    /** Adds the catalysts where they work. If the reaction is not on the board as it was found, it is picked up with them. */
    public void place(Catalysis result) {
        Snapshot board = active.snapshot();
        Pattern catalysts = result.catalystCells();
        if (!board.isRunning()
                && Patterns.isPartOf(
                        result.start().pattern().minus(catalysts), board.world().alive())) {
            active.controller().edit("Place catalysts", Edit.Paint.setting(catalysts));
            active.camera().reveal(Patterns.box(result.start().pattern()));
        } else {
            results.pickUp(result);
        }
    }

    private void askForStillLife() {
        results.say(
                "Select a still life on the board, and then choose “" + Choice.SELECTION.title() + "” in the list.");
    }

    private static List<Choice> builtIn(Progress progress) {
        List<Choice> choices = new ArrayList<>();
        for (Entry entry : BuiltIns.all()) {
            if (entry.kind().equals(Optional.of(Kind.STILL_LIFE))) {
                World world = entry.load(progress).document().world();
                if (world.rule().equals(Rule.LIFE)) {
                    choices.add(new Choice(entry.name(), List.of(CatalystQuestion.stillLife(world))));
                }
            }
        }
        return choices;
    }
}
