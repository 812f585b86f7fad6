package org.lifestudio.learn.file;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.learn.TaskBoard;
import org.lifestudio.learn.goal.Goal;
import org.lifestudio.learn.goal.Trial;

/** Reads the goals and the facts of a step. */
final class GoalReader {
    private static final List<String> KINDS = List.of(
            "is",
            "period",
            "heading",
            "cells",
            "at least",
            "at most",
            "becomes",
            "looks like",
            "hits target by",
            "spares target for",
            "lasts");
    private static final List<String> BEHAVIOURS = List.of("still life", "oscillator", "spaceship", "empty");
    private static final List<String> HEADINGS =
            List.of("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");
    private static final List<String> WITH_OWN_GENERATION = List.of("hits target by", "spares target for", "lasts");
    private static final int MOST_GOALS = 20;
    private static final int MOST_CELLS = 1_000_000;

    private GoalReader() {}

    static List<Goal> read(Field list, TaskBoard board) {
        return list.items(MOST_GOALS).stream().map(item -> goal(item, board)).toList();
    }

    private static Goal goal(Field item, TaskBoard board) {
        String kind = item.allowing(
                        Stream.concat(KINDS.stream(), Stream.of("after")).toList())
                .oneOf(KINDS);
        Field value = item.required(kind);
        if (WITH_OWN_GENERATION.contains(kind)) {
            item.allowing(List.of(kind));
        }
        int after = item.optional("after")
                .map(field -> field.number(0, Trial.LAST_GENERATION))
                .orElse(0);
        return switch (kind) {
            case "is" -> behaviour(value.choice(BEHAVIOURS, behaviour -> behaviour), after);
            case "period" -> new Goal.Oscillates(after, OptionalInt.of(value.number(1, Trial.LONGEST_PERIOD)));
            case "heading" -> new Goal.Travels(after, Optional.of(value.choice(HEADINGS, heading -> heading)));
            case "cells" -> new Goal.Population(after, value.number(0, MOST_CELLS), value.number(0, MOST_CELLS));
            case "at least" -> new Goal.Population(after, value.number(1, MOST_CELLS), Integer.MAX_VALUE);
            case "at most" -> new Goal.Population(after, 0, value.number(0, MOST_CELLS));
            case "becomes" -> new Goal.Becomes(after, BoardPicture.readOver(board.frame(), value));
            case "looks like" ->
                new Goal.LooksLike(after, BoardPicture.read(value).alive());
            case "hits target by" -> new Goal.Hits(generation(value), target(board, value));
            case "spares target for" -> new Goal.Spares(generation(value), target(board, value));
            default -> new Goal.Lasts(generation(value));
        };
    }

    private static Goal behaviour(String behaviour, int after) {
        return switch (behaviour) {
            case "still life" -> new Goal.Oscillates(after, OptionalInt.of(1));
            case "oscillator" -> new Goal.Oscillates(after, OptionalInt.empty());
            case "spaceship" -> new Goal.Travels(after, Optional.empty());
            default -> new Goal.Population(after, 0, 0);
        };
    }

    static int generation(Field value) {
        return value.number(1, Trial.LAST_GENERATION);
    }

    private static Pattern target(TaskBoard board, Field goal) {
        if (board.target().isEmpty()) {
            throw goal.fault("The board has no target. Mark its cells with x, or X where they are alive.");
        }
        return board.target();
    }
}
