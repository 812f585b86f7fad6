package org.lifestudio.library;

import java.util.Optional;
import java.util.stream.Stream;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.NamedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Reading;
import org.lifestudio.format.rulefile.RuleSearch;

/** A pattern in the library, whose cells are read only when they are wanted. */
public sealed interface Entry extends Item permits BuiltIn, Preset, UserFile, LooseFile {
    /** Returns a sentence that describes the pattern. It is empty if a file has none. */
    String sentence();

    /** Returns where the pattern is, for people to read: its kind if it is built in, and otherwise its file. */
    String place();

    /** Returns the pattern's kind, which is known only for built-in patterns. */
    default Optional<Kind> kind() {
        return Optional.empty();
    }

    /** Returns whether reading the pattern has been tried, and has failed. */
    default boolean isUnreadable() {
        return false;
    }

    /** Reads the pattern, which always has a name. It throws a {@code LifeException} if a file cannot be read. */
    Reading load(RuleSearch rules, Progress progress);

    /** Reads a pattern that needs none of the user's rule files. */
    default Reading load(Progress progress) {
        return load(RuleSearch.BUILT_IN, progress);
    }

    @Override
    default Stream<Entry> entries() {
        return Stream.of(this);
    }

    /** Returns the facts that any board has: its number of cells, and its rule unless that is Life. */
    static String factsOf(World world) {
        Rule rule = world.rule();
        return Counts.of(world.alive().count(), "cell")
                + (rule.equals(Rule.LIFE)
                        ? ""
                        : " · " + NamedRule.of(rule).map(NamedRule::title).orElseGet(rule::toString));
    }
}
