package org.lifestudio.core.rule;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.rule.block.Neighbourhood;
import org.lifestudio.core.rule.block.Transition;

/**
 * A rule that the table or tree of a rule file defines. Two are equal if they differ only in comments, layout and
 * icons, as a rule may do from the copy that travels with a pattern.
 *
 * @param colours the RGB colour of each state for which the file gives one
 * @param names the name of each state for which the file gives one
 * @param icons the file's icons, in each size that it has
 * @param definition the lines of its table or tree, without comments
 * @param text the whole file, so that the rule can be stored with a board
 */
public record FileRule(
        String name,
        int states,
        Neighbourhood neighbourhood,
        Transition transition,
        Map<Integer, Integer> colours,
        Map<Integer, String> names,
        List<IconSet> icons,
        String definition,
        String text)
        implements LocalRule {

    @Override
    public Transition from(boolean oddGeneration) {
        return transition;
    }

    @Override
    public int next(int[] block) {
        return transition.next(block);
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof FileRule other
                && name.equals(other.name)
                && definition.equals(other.definition)
                && colours.equals(other.colours)
                && names.equals(other.names);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
