package org.lifestudio.core.rule;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Well-known rules. */
public enum NamedRule {
    LIFE("Conway's Life", "B3/S23", "The original: gliders, guns and lasting chaos."),
    HIGH_LIFE("HighLife", "B36/S23", "Like Life, with a small pattern that copies itself."),
    DAY_AND_NIGHT("Day & Night", "B3678/S34678", "Live and dead regions behave alike."),
    SEEDS("Seeds", "B2/S", "Nothing survives, yet nearly everything explodes."),
    LIFE_WITHOUT_DEATH("Life without Death", "B3/S012345678", "Cells never die; blots send out ladders."),
    MAZE("Maze", "B3/S12345", "Grows into winding corridors."),
    CORAL("Coral", "B3/S45678", "Creeps outward slowly, like a reef."),
    TWO_BY_TWO("2x2", "B36/S125", "Patterns of 2 by 2 blocks stay made of them."),
    MORLEY("Morley", "B368/S245", "Settles fast and leaves slow spaceships."),
    DIAMOEBA("Diamoeba", "B35678/S5678", "Large diamonds with restless edges."),
    REPLICATOR("Replicator", "B1357/S1357", "Every pattern becomes copies of itself."),
    ANNEAL("Anneal", "B4678/S35678", "Noise melts into smooth islands."),
    TLIFE("tlife", "B3/S2-i34q", "Close to Life, but the T-tetromino flies."),
    JUST_FRIENDS("Just Friends", "B2-a/S12", "Two parents make a cell unless they touch.");

    private final String title;
    private final String notation;
    private final String description;

    NamedRule(String title, String notation, String description) {
        this.title = title;
        this.notation = notation;
        this.description = description;
    }

    public static Optional<NamedRule> of(Rule rule) {
        String spelling = rule.toString();
        return Arrays.stream(values())
                .filter(each -> each.notation.equals(spelling))
                .findFirst();
    }

    /** Ignores case, spaces and punctuation. */
    static Optional<NamedRule> called(String name) {
        String key = key(name);
        return Arrays.stream(values())
                .filter(each -> key(each.title).equals(key) || key(each.name()).equals(key))
                .findFirst();
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_'&-]", "");
    }

    public String title() {
        return title;
    }

    public Rule rule() {
        return Rule.parse(notation);
    }

    public String description() {
        return description;
    }
}
