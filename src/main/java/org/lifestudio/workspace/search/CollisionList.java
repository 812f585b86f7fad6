package org.lifestudio.workspace.search;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.core.World;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.search.collision.Collision;
import org.lifestudio.search.collision.CollisionSearch;
import org.lifestudio.search.collision.Reactant;
import org.lifestudio.workspace.edit.FloatingPaste;
import org.lifestudio.workspace.file.PatternOpener;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** Lists the ways in which two objects can meet under the board's rule. It searches again whenever a choice changes. */
public final class CollisionList {
    /** The part that an object takes in a collision. */
    public enum Role {
        SHIP,
        TARGET
    }

    private static final Choices<ObjectChoice> NO_CHOICES =
            new Choices<>(List.of(ObjectChoice.SELECTION), ObjectChoice.SELECTION);

    private final ActiveTab active;
    private final ResultList<Collision> results;
    private final Variable<Choices<ObjectChoice>> ships = new Variable<>(NO_CHOICES);
    private final Variable<Choices<ObjectChoice>> targets = new Variable<>(NO_CHOICES);
    private final Variable<Boolean> canChoose = new Variable<>(false);
    private @Nullable Rule rule;

    public CollisionList(ActiveTab active, PatternOpener opener, FloatingPaste paste, Jobs jobs) {
        this.active = active;
        results = new ResultList<>("collision", opener, paste, jobs);
    }

    public Value<Choices<ObjectChoice>> choices(Role role) {
        return variable(role);
    }

    /** Returns whether the objects of the board's rule have been listed. */
    public Value<Boolean> canChoose() {
        return canChoose;
    }

    public ResultList<Collision> results() {
        return results;
    }

    /**
     * Lists the objects of the board's rule, if that has changed, and collides the first ship with a copy of itself.
     */
    public void followRule() {
        Rule now = active.get().rule().get();
        Rule base = now instanceof MarkedRule marked ? marked.base() : now;
        if (base.equals(rule)) {
            return;
        }
        rule = base;
        Optional<String> refusal = Reactant.whyNot(base);
        results.say(refusal.orElse("Finding collisions…"));
        canChoose.set(false);
        ships.set(NO_CHOICES);
        targets.set(NO_CHOICES);
        if (refusal.isEmpty()) {
            results.prepare(progress -> ObjectChoice.builtIn(base, progress), lists -> {
                ships.set(offering(lists.ships(), lists.ships().stream()));
                targets.set(offering(lists.targets(), Stream.concat(lists.ships().stream(), lists.targets().stream())));
                canChoose.set(true);
                search();
            });
        }
    }

    /** Gives an object a role. {@link ObjectChoice#SELECTION} gives it to the cells that are selected now. */
    public void choose(Role role, ObjectChoice choice) {
        variable(role).update(choices -> choices.choosing(choice));
        if (!choice.equals(ObjectChoice.SELECTION) || active.selection().isEmpty()) {
            search();
            return;
        }
        Supplier<World> selected = ObjectChoice.selectedCells(active);
        results.start(
                "Reading the selection",
                progress -> ObjectChoice.selected(selected.get(), role == Role.SHIP, progress),
                object -> choose(role, object));
    }

    private void search() {
        ObjectChoice ship = ships.get().chosen();
        ObjectChoice target = targets.get().chosen();
        if (ship.equals(ObjectChoice.SELECTION) || target.equals(ObjectChoice.SELECTION)) {
            results.say("Select a " + (ship.equals(ObjectChoice.SELECTION) ? "spaceship" : "target")
                    + " on the board, and then choose “" + ObjectChoice.SELECTION.title() + "” in its list.");
            return;
        }
        results.search(
                "Finding collisions",
                progress -> ResultList.of(
                        ship.title() + " and " + target.title(),
                        CollisionSearch.all(
                                Reactant.ship(ship.world(), progress),
                                Reactant.target(target.world(), progress),
                                BuiltInNames.NAMES,
                                ResultList.threads(),
                                progress),
                        Collision.FILTERS,
                        "These two never disturb each other."));
    }

    private Variable<Choices<ObjectChoice>> variable(Role role) {
        return role == Role.SHIP ? ships : targets;
    }

    private static Choices<ObjectChoice> offering(List<ObjectChoice> builtIn, Stream<ObjectChoice> preferred) {
        return NO_CHOICES.with(builtIn).choosing(preferred.findFirst().orElse(ObjectChoice.SELECTION));
    }
}
