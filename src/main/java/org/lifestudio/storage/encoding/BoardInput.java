package org.lifestudio.storage.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.GridSuffix;
import org.lifestudio.format.rulefile.RuleFile;
import org.lifestudio.format.rulefile.RuleText;

/** Reads what {@link BoardOutput} writes, and the same values from the earlier versions of the format. */
final class BoardInput extends DataInputStream {
    private final int version;
    private final long mostBytes;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();

    /** @param mostBytes the most memory that all the patterns together may take */
    BoardInput(InputStream input, int version, long mostBytes) {
        super(input);
        this.version = version;
        this.mostBytes = mostBytes;
    }

    String readText() throws IOException {
        return new String(readNBytes(readInt()), UTF_8);
    }

    BigInteger readGeneration() throws IOException {
        return new BigInteger(readText());
    }

    World readWorld() throws IOException {
        Rule rule = readRule();
        Topology topology = readTopology();
        BigInteger generation = readGeneration();
        return new World(rule, topology, readCells(), generation);
    }

    Rule readRule() throws IOException {
        int number = version >= 4 ? readInt() : -1;
        if (number >= 0) {
            return rules.get(number);
        }
        String name = readText();
        Rule rule = version >= 3 && readBoolean() ? readRuleFile(name) : Rule.parse(name);
        rules.add(rule);
        return rule;
    }

    Topology readTopology() throws IOException {
        return GridSuffix.parse(readText());
    }

    Cells readCells() throws IOException {
        List<Pattern> layers = new ArrayList<>();
        for (int left = version >= 3 ? readByte() : 1; left > 0; left--) {
            layers.add(readPattern());
        }
        return Cells.ofLayers(layers);
    }

    Pattern readPattern() throws IOException {
        if (version < 4) {
            nodes.clear(); // In those versions each tree numbers its nodes afresh.
        }
        return TreeFormat.read(this, nodes, mostBytes);
    }

    private Rule readRuleFile(String name) throws IOException {
        RuleText text = new RuleText(name, 1, readText());
        if (version == 3) {
            readBoolean(); // Version 3 has a flag here for a text that came inside its pattern.
        }
        return RuleFile.parse(name, text);
    }
}
