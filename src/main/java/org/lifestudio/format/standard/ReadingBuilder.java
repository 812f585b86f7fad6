package org.lifestudio.format.standard;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.UnsupportedRuleException;
import org.lifestudio.format.Description;
import org.lifestudio.format.GridSuffix;
import org.lifestudio.format.Limits;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.format.unwrap.Block;
import org.lifestudio.format.unwrap.Lines;

/** Collects all of a file but its cells: the rule, grid, generation, description and warnings. */
public final class ReadingBuilder {
    /** The text around a pattern, which is asked for a rule only when the pattern's format has given none. */
    public interface Notes {
        void add(String line);

        /** Returns the rule that the lines so far give, or that the pattern's own name and comments do. */
        Optional<String> rule(String name, List<String> comments);
    }

    private static final int LONGEST_RULE = 4000;

    /** Matches the spaces in "B36 / S 23" or "B3 S23". Any other could join a word to the rule, as in "B3/S23 a". */
    private static final Pattern SPACE_IN_NOTATION = Pattern.compile(
            "(?i)\\s++(?=[/,|])|(?<=[/,|])\\s++|(?<=^[bs]|[/|\\s][bscg])\\s++(?=\\d)|(?<=\\d)\\s++(?=[bs]\\s?\\d)");

    /** Matches a row of plaintext, or a piece of RLE with its end. */
    private static final Pattern CELLS =
            Pattern.compile("^(?=.*\\.)(?=.*[O*])[.O*]{3,}+$|[\\db]o\\d*+\\$[\\dbo$]{0,200}+!");

    private final String sourceName;
    private final RuleSearch rules;
    private final Notes notes;
    private final List<String> comments = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private boolean hasRule;
    private boolean holdsMore;
    private boolean hasStrayCells;
    private long commentCharacters;
    private @Nullable String name;
    private @Nullable String author;
    private Rule rule = Rule.LIFE;
    private Topology topology = Topology.PLANE;
    private BigInteger generation = BigInteger.ZERO;

    public ReadingBuilder(String sourceName, RuleSearch rules, Notes notes) {
        this.sourceName = sourceName;
        this.rules = rules;
        this.notes = notes;
    }

    String sourceName() {
        return sourceName;
    }

    Rule rule() {
        return rule;
    }

    /** Takes a rule as a file gives it, with any grid suffix. */
    public void rule(String written) {
        if (written.length() > LONGEST_RULE) {
            throw new LifeException("The rule " + written.substring(0, 40) + "... is too long to be a rule.");
        }
        try {
            rule(parse(written));
        } catch (UnsupportedRuleException refusal) {
            throw refusal.quoting(written);
        }
        topology = GridSuffix.parse(written.replaceAll("\\s", ""));
    }

    public void rule(Rule given) {
        rule = given;
        hasRule = true;
    }

    /** Whether the text is a rule that can be run, with any grid suffix. */
    boolean isRule(String written) {
        try {
            GridSuffix.parse(written.replaceAll("\\s", ""));
            return written.length() <= LONGEST_RULE && parse(written).states() > 0;
        } catch (LifeException noRule) {
            return false;
        }
    }

    /** Reads the rule before any grid suffix. A name keeps its spaces. */
    private Rule parse(String written) {
        String base = written.split(":", 2)[0].strip();
        return base.isEmpty()
                ? Rule.LIFE
                : rules.parse(SPACE_IN_NOTATION.matcher(base).replaceAll(""));
    }

    /** Unless the format has given a rule, takes the one that the text so far states. Returns whether there is a rule. */
    boolean takeRuleFromText() {
        if (!hasRule) {
            notes.rule(name == null ? "" : name, comments).ifPresent(this::takeIfValid);
        }
        return hasRule;
    }

    /**
     * Takes a rule that a note states. A faulty one only gets a warning, since a note must not keep a file from
     * opening.
     */
    private void takeIfValid(String written) {
        try {
            rule(written);
        } catch (LifeException faulty) {
            rule = Rule.LIFE;
            warn(faulty.getMessage() + " The pattern was read as Life.");
        }
    }

    /** Takes text around the pattern that is not kept, but may give the rule. */
    public void prose(String line) {
        if (!line.isBlank()) {
            markHoldsMore();
            notes.add(line);
        }
    }

    /** Takes a line beside a pattern in a standard format. */
    public void prose(Lines line) {
        prose(line.text());
        warnIfCells(line.text(), line.number());
    }

    /** Reports text outside the pattern that plainly holds cells. A viewer's script is not such text. */
    void warnIfCells(String text, int line) {
        if (!text.contains("[[") && CELLS.matcher(text).find()) {
            warnOfCells(line);
        }
    }

    /** Names the first line that looks like cells and is not used. */
    void warnOfCells(int line) {
        if (!hasStrayCells) {
            hasStrayCells = true;
            warn("Line " + line + " looks like cells, but is no part of the pattern, and was left out.");
        }
    }

    /**
     * Passes over the current line, which is not data, and all that follows, such as the rest of an email. It is for formats
     * that have no end mark. If data does follow, the line was a damaged part of the pattern, and it is refused.
     */
    void skipTrailingText(Lines lines, Predicate<Lines> isData, String wanted) {
        Block first = lines.fromThisLine();
        while (lines.next()) {
            if (isData.test(lines)) {
                lines.moveTo(first);
                throw new LifeException("This line is not " + wanted + ".");
            }
        }
        warn("The text from line " + (first.linesBefore() + 1) + " on is not part of the pattern, and was left out.");
    }

    /** Notes that saving the document would not write its source back as it is. */
    public void markHoldsMore() {
        holdsMore = true;
    }

    int states() {
        return rule.states();
    }

    /** Returns the state as an int, and refuses one that the rule does not have. */
    int state(long state) {
        if (state < 0 || state >= rule.states()) {
            throw new LifeException("There is no state " + state + " in the rule " + rule + ".");
        }
        return (int) state;
    }

    void setTopology(Topology newTopology) {
        topology = newTopology;
    }

    Topology topology() {
        return topology;
    }

    void generation(String written) {
        String digits = written.replace(",", "");
        if (digits.length() > Limits.GENERATION_DIGITS || !digits.matches("\\+?[0-9]+")) {
            warn("The generation is not a whole number from 0 up, so counting starts at 0.");
        } else {
            generation = new BigInteger(digits);
        }
    }

    /** Takes a line that starts with {@code #}, as RLE and macrocell use them. */
    public void hashLine(String line) {
        if (line.startsWith("#I")
                && line.matches("#I\\s++(:\\S.*+|\\S+\\.l(if|ife)?(\\s.*+)?|\\S++(\\s++[+-]?\\d++){2,}+)")) {
            throw new LifeException("Xlife's #I, which includes one pattern in another, cannot be read.");
        }
        boolean tagged = line.length() == 2 || (line.length() > 2 && Lines.isSpace(line.charAt(2)));
        char tag = line.length() < 2 ? ' ' : Character.toUpperCase(line.charAt(1));
        if (tagged && tag == 'N' && name == null) {
            name = line.substring(2).strip();
        } else if (tagged && tag == 'O' && author == null) {
            author = line.substring(2).strip();
        } else {
            boolean hasTag = (tagged && Character.isLetter(tag)) || line.startsWith("#C");
            if (hasTag && tag != 'C' && tag != 'D') {
                markHoldsMore(); // The text becomes a comment, but its tag is lost.
            }
            comment(line.substring(hasTag ? 2 : 1));
        }
    }

    /** Takes a comment of a format that gives the name and the author behind labels. */
    public void labelled(String text) {
        String line = text.strip();
        if (name == null && line.startsWith(Description.NAME_LABEL)) {
            name = line.substring(Description.NAME_LABEL.length()).strip();
        } else if (author == null && line.startsWith(Description.AUTHOR_LABEL)) {
            author = line.substring(Description.AUTHOR_LABEL.length()).strip();
        } else {
            comment(text);
        }
    }

    /** Takes the text after a comment's mark. The first space belongs to the mark. */
    public void comment(String text) {
        String line = text.startsWith(" ") ? text.substring(1) : text;
        commentCharacters += Limits.commentCost(line);
        if (commentCharacters > Limits.COMMENT_CHARACTERS) {
            warn("The comments are too long to keep, and were cut short.");
        } else {
            comments.add(line);
        }
    }

    public void warn(String warning) {
        warnings.add(warning);
    }

    public Reading finish(Cells cells) {
        return finish(cells, Cell.ORIGIN);
    }

    /** Returns the reading. The corner is the pattern's top-left, from which LifeViewer's comments count. */
    Reading finish(Cells own, Cell corner) {
        takeRuleFromText();
        Cells cells = PasteCommands.run(comments, own, corner, this);
        World world = new World(rule, topology, cells, generation);
        // The first call of a record's own equals costs a short command a tenth of its time, and this mostly avoids it.
        if (!Objects.equals(world.topology(), topology)) {
            warn("The grid was enlarged, because each side must be at least twice the rule's range.");
        }
        BigInteger dropped =
                cells.occupied().population().subtract(world.pattern().population());
        if (dropped.signum() > 0) {
            warn("Cells outside the grid were dropped: " + Counts.exact(dropped) + " of them.");
        }
        Description description = new Description(name == null ? "" : name, author == null ? "" : author, comments);
        holdsMore |= !warnings.isEmpty();
        return new Reading(new PatternFile(world, description), List.copyOf(warnings), holdsMore);
    }
}
