package org.lifestudio.workspace.search;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.identify.Identity;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.search.synthesis.SalvoTable;
import org.lifestudio.search.synthesis.Synthesis;
import org.lifestudio.search.synthesis.SynthesisSearch;
import org.lifestudio.workspace.edit.FloatingPaste;
import org.lifestudio.workspace.file.PatternOpener;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.value.Variable;

/** Lists the gliders that collide into the selected object, or the board if nothing is selected. */
public final class SynthesisList {

    private final ActiveTab active;
    private final SalvoTable table;
    private final ResultList<Synthesis> results;
    private final Variable<Long> most = new Variable<>((long) SynthesisSearch.MAX_GLIDERS);

    /** Creates a list that keeps its table of collisions in the folder {@code cache}. */
    public SynthesisList(ActiveTab active, PatternOpener opener, FloatingPaste paste, Jobs jobs, Path cache) {
        this.active = active;
        table = new SalvoTable(cache);
        results = new ResultList<>("synthesis", opener, paste, jobs);
        results.say("A synthesis is gliders that collide into an object. Select a still life, an oscillator, a"
                + " spaceship or a constellation on the board, and press Find."
                + " The first search with three gliders takes a while, and later ones are quick.");
    }

    public ResultList<Synthesis> results() {
        return results;
    }

    /** Returns how many gliders a synthesis may have. */
    public Variable<Long> most() {
        return most;
    }

    public void search() {

        Supplier<World> selected = ObjectChoice.selectedCells(active);
        int gliders = most.get().intValue();
        results.search("Finding syntheses", progress -> {
            World object = selected.get();
            List<Synthesis> found =
                    new SynthesisSearch(object, progress).all(gliders, table, ResultList.threads(), progress);
            return ResultList.of(
                    Identity.of(object.unmarked(), BuiltInNames.NAMES, progress)
                            .name()
                            .map(name -> name + " synthesis")
                            .orElse("Synthesis"),
                    found,
                    Synthesis.filters(),
                    "No way was found to make this from " + (gliders == 1 ? "" : "up to ")
                            + Counts.of(gliders, "glider") + ".");
        });
    }
}
