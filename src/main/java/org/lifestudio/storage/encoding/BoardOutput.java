package org.lifestudio.storage.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.GridSuffix;

/** Writes the values of a recovery file. A node or a rule that comes again is written as the number that it got. */
final class BoardOutput extends DataOutputStream {
    private final IdentityHashMap<Node, Integer> nodes = new IdentityHashMap<>();
    /** Each rule that has been written, with its file's text, in which equal rules may differ. */
    private final List<Map.Entry<Rule, String>> rules = new ArrayList<>();

    BoardOutput(OutputStream output) {
        super(output);
    }

    void writeText(Object value) throws IOException {
        byte[] bytes = value.toString().getBytes(UTF_8);
        writeInt(bytes.length);
        write(bytes);
    }

    void writeWorld(World world) throws IOException {
        writeRule(world.rule());
        writeTopology(world.topology());
        writeText(world.generation());
        writeCells(world.cells());
    }

    /** Writes a rule. A rule file's whole text is included, so that the board outlives the file. */
    void writeRule(Rule rule) throws IOException {
        Map.Entry<Rule, String> entry = Map.entry(rule, rule instanceof FileRule table ? table.text() : "");
        int number = rules.indexOf(entry);
        writeInt(number);
        if (number < 0) {
            rules.add(entry);
            writeText(rule);
            writeBoolean(rule instanceof FileRule);
            if (rule instanceof FileRule file) {
                writeText(file.text());
            }
        }
    }

    void writeTopology(Topology topology) throws IOException {
        writeText(GridSuffix.format(topology));
    }

    void writeCells(Cells cells) throws IOException {
        writeByte(cells.layers().size());
        for (Pattern layer : cells.layers()) {
            writePattern(layer);
        }
    }

    void writePattern(Pattern pattern) throws IOException {
        TreeFormat.write(pattern, this, nodes);
    }

    void writeLongs(long... numbers) throws IOException {
        for (long number : numbers) {
            writeLong(number);
        }
    }
}
