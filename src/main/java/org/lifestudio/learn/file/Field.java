package org.lifestudio.learn.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.ReadException;
import org.lifestudio.format.file.FileFault;
import org.lifestudio.format.file.RawText;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * A value in a task file or a pupil's work, which knows its line. It gives only text, lists and keys, so a file cannot make the YAML
 * library build a Java object.
 */
final class Field {
    private final String source;
    private final String name;
    private final Node node;

    private Field(String source, String name, Node node) {
        this.source = source;
        this.name = name;
        this.node = node;
    }

    static String text(Path file, int mostMegabytes) {
        int mostBytes = mostMegabytes << 20;
        try (InputStream input = Files.newInputStream(file)) {
            byte[] bytes = input.readNBytes(mostBytes + 1);
            if (bytes.length > mostBytes) {
                throw new LifeException("Such a file may have at most " + mostMegabytes + " MB.");
            }
            return new String(RawText.of(bytes), StandardCharsets.UTF_8);
        } catch (IOException fault) {
            throw new ReadException(file.toString(), FileFault.describe(fault), fault);
        } catch (LifeException refusal) {
            throw new ReadException(file.toString(), refusal.getMessage(), refusal);
        }
    }

    static Field parse(String text, String source) {
        LoadSettings settings = LoadSettings.builder()
                .setMaxAliasesForCollections(0)
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
        try {
            Node root = new Composer(settings, new ParserImpl(settings, new StreamReader(settings, text)))
                    .getSingleNode()
                    .orElseThrow(() -> new ReadException(source, "The file is empty."));
            return new Field(source, "The file", root);
        } catch (MarkedYamlEngineException broken) {
            throw new ReadException(
                    source,
                    line(broken.getProblemMark()),
                    new LifeException("This is not valid YAML: " + broken.getProblem()
                            + ". Indent with spaces, and put text that has a colon in quotes."));
        } catch (YamlEngineException broken) {
            throw new ReadException(source, "This is not a task file. " + broken.getMessage(), broken);
        } catch (StackOverflowError deep) {
            throw new ReadException(source, "This is not a task file: its lists are nested too deeply.");
        }
    }

    ReadException fault(String why) {
        return fault(0, why);
    }

    /** Returns an error that points that many lines below the value's first line. */
    ReadException fault(int below, String why) {
        return new ReadException(source, line(node.getStartMark()) + below, new LifeException(why));
    }

    /** Returns this field if it has only those keys, each once. A misspelt key would silently change the task. */
    Field allowing(List<String> keys) {
        Set<String> seen = new HashSet<>();
        for (NodeTuple entry : entries()) {
            Field key = new Field(source, "A key", entry.getKeyNode());
            if (!keys.contains(key.text())) {
                throw key.fault(
                        "“" + key.text() + "” is not a key here. The keys are " + String.join(", ", keys) + ".");
            }
            if (!seen.add(key.text())) {
                throw key.fault("“" + key.text() + "” is given twice.");
            }
        }
        return this;
    }

    Optional<Field> optional(String key) {
        return entries().stream()
                .filter(entry -> entry.getKeyNode() instanceof ScalarNode scalar
                        && scalar.getValue().equals(key))
                .findFirst()
                .map(entry -> new Field(source, "“" + key + "”", entry.getValueNode()));
    }

    Field required(String key) {
        return optional(key).orElseThrow(() -> fault("“" + key + "” is missing."));
    }

    /** Returns which of these keys the field has, and refuses it unless it has exactly one. */
    String oneOf(List<String> keys) {
        List<String> present =
                keys.stream().filter(key -> optional(key).isPresent()).toList();
        if (present.size() != 1) {
            throw fault("Exactly one of these is needed here: " + String.join(", ", keys) + ".");
        }
        return present.get(0);
    }

    /** Returns the items of a list. A value that is not a list counts as a list of one. */
    List<Field> items() {
        List<Node> items = node instanceof SequenceNode list ? list.getValue() : List.of(node);
        if (items.isEmpty()) {
            throw fault(name + " is empty.");
        }
        return items.stream()
                .map(item -> new Field(source, "An item of " + name, item))
                .toList();
    }

    /** Returns the items of a list, and refuses more than that many. */
    List<Field> items(int most) {
        List<Field> items = items();
        if (items.size() > most) {
            throw fault(name + " may have at most " + most + " items.");
        }
        return items;
    }

    /** Returns the items of the list under a key, or none if there is no such key. */
    List<Field> itemsOf(String key) {
        return optional(key).map(Field::items).orElse(List.of());
    }

    String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw fault(name + " must be plain text. If it has a colon or starts with a bracket, put it in quotes.");
        }
        if (scalar.getValue().isBlank()) {
            throw fault(name + " is empty.");
        }
        return scalar.getValue().strip();
    }

    /** Returns the text under a key, or "" if there is no such key. */
    String textOf(String key) {
        return optional(key).map(Field::text).orElse("");
    }

    int number(int least, int most) {
        return Counts.parse(text())
                .filter(count ->
                        count.bitLength() < Integer.SIZE && count.intValue() >= least && count.intValue() <= most)
                .orElseThrow(
                        () -> fault(name + " must be a whole number from " + least + " to " + Counts.exact(most) + "."))
                .intValue();
    }

    <T> T choice(List<T> choices, Function<T, String> title) {
        return choices.stream()
                .filter(choice -> title.apply(choice).equalsIgnoreCase(text()))
                .findFirst()
                .orElseThrow(() -> fault(name + " must be one of "
                        + choices.stream().map(title).collect(Collectors.joining(", ")) + "."));
    }

    /** Parses the text, and reports the parser's refusal at this field's line. */
    <T> T parsed(Function<String, T> parser) {
        String text = text();
        try {
            return parser.apply(text);
        } catch (LifeException refusal) {
            throw fault(refusal.getMessage());
        }
    }

    /** Returns the keys with their values, each of which is a text, a list or a map. */
    Map<String, Object> keys() {
        Map<String, Object> keys = new LinkedHashMap<>();
        for (NodeTuple entry : entries()) {
            String key = new Field(source, "A key", entry.getKeyNode()).text();
            keys.put(key, required(key).value());
        }
        return keys;
    }

    private Object value() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        return node instanceof SequenceNode ? items().stream().map(Field::value).toList() : keys();
    }

    private List<NodeTuple> entries() {
        if (!(node instanceof MappingNode mapping)) {
            throw fault(name + " must be made of lines such as “key: value”.");
        }
        return mapping.getValue();
    }

    private static int line(Optional<Mark> mark) {
        return mark.map(Mark::getLine).orElse(0) + 1;
    }
}
