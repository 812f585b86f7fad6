package org.lifestudio.simulation.history;

import java.util.ArrayList;
import java.util.List;
import org.lifestudio.format.Description;

/** A change of a board's notes that undo can take back. It keeps whatever else has been typed into them since. */
record NotesChange(Description from, Description to) {
    NotesChange reversed() {
        return new NotesChange(to, from);
    }

    Description applyTo(Description now) {
        if (now.equals(from)) {
            return to;
        }
        List<String> comments = without(now.comments(), without(from.comments(), to.comments()));
        comments.addAll(without(to.comments(), from.comments()));
        return new Description(
                now.name().equals(from.name()) ? to.name() : now.name(),
                now.author().equals(from.author()) ? to.author() : now.author(),
                comments);
    }

    private static List<String> without(List<String> lines, List<String> unwanted) {
        List<String> rest = new ArrayList<>(lines);
        unwanted.forEach(rest::remove);
        return rest;
    }
}
