package org.lifestudio.format.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.identify.ForumPost;
import org.lifestudio.analysis.identify.Identity;
import org.lifestudio.cli.Outcome;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.auto.Engines;
import org.lifestudio.format.Description;
import org.lifestudio.format.Format;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.RandomBoards;
import org.lifestudio.format.Reading;
import org.lifestudio.format.Texts;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.storage.parts.PartsFolder;

/** Whatever leaves the app comes back as a board with the same future, unless the loss was announced. */
class WayOutTest {
    private static final int GENERATIONS = 5;
    private static final String RIVAL_TABLE = "n_states:8\nneighborhood:vonNeumann\nsymmetries:none\n";

    /** A post's figures play no part in reading it back, so one identity does for all boards. */
    private static final Identity IDENTITY = Identity.of(Texts.world("2o$2o!"), BuiltInNames.NAMES, Progress.NONE);

    private final Map<World, Cells> futures = new HashMap<>();
    private Path folder;

    @BeforeTry
    void makeTheFolder() throws IOException {
        folder = Files.createTempDirectory("way-out");
    }

    @AfterTry
    void removeTheFolder() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    @Property(tries = 80, seed = "20", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void everyRouteKeepsTheFuture(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        World board = RandomBoards.any(random);
        for (Format format : Format.values()) {
            throughAFile(board, format, "");
            throughAFile(board, format, ".gz");
        }
        throughTheCommand(board, Format.values()[random.nextInt(Format.values().length)]);
        besideARivalRuleFile(board);
        assertSameFuture("post", board, Texts.world(ForumPost.of(IDENTITY, board, Progress.NONE)));
        throughClipboardAndParts(board, board);

        Pattern corner = Pattern.filled(new Box(-6, -6, 6, 8));
        World onThePlane = board.with(Topology.PLANE).with(board.cells().within(corner));
        throughClipboardAndParts(
                onThePlane, PatternFile.ofSelection(board, corner).world());
        if (board.topology() instanceof Grid grid) {
            Pattern all = Pattern.filled(grid.box());
            throughClipboardAndParts(board, PatternFile.ofSelection(board, all).world());
        }
    }

    private void throughAFile(World board, Format format, String gzip) throws IOException {
        PatternFile document = new PatternFile(board, Description.NONE);
        if (PatternOutput.losses(document, format).stream().anyMatch(Loss::serious)) {
            assertThat(format).isIn(Format.PLAINTEXT, Format.LIFE_106);
            return;
        }
        Path file = folder.resolve("saved." + format.extension() + gzip);
        PatternOutput.save(document, file, Progress.NONE);
        Reading back = Texts.read(Files.readAllBytes(file));
        assertSameFuture(file.toString(), board, back.document().world());
        assertThat(back.holdsMore()).isFalse();
    }

    /** The input names its rule file, which lies beside it. */
    private void throughTheCommand(World board, Format format) throws IOException {
        Path input = Files.createDirectory(folder.resolve("input")).resolve("in.rle");
        String rle = PatternOutput.rleText(new PatternFile(board, Description.NONE), Progress.NONE);
        Files.writeString(input, rle.substring(0, rle.indexOf('!') + 1));
        if (board.rule() instanceof FileRule rule) {
            Files.writeString(input.resolveSibling(rule.name() + ".rule"), rule.text());
        }
        Path output = input.resolveSibling("out." + format.extension());
        Outcome outcome = Outcome.of("run", input, "-o", output);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        if (format.holdsRule() || !outcome.err().matches("(?s).*cannot hold the (marks|states|rule|grid).*")) {
            assertSameFuture("-o", board, opened(Files.move(output, folder.resolve("moved"))));
        }
    }

    private void besideARivalRuleFile(World board) throws IOException {
        if (board.rule() instanceof FileRule rule) {
            Path file = Files.createDirectory(folder.resolve("rival")).resolve("saved.mc");
            Files.writeString(file.resolveSibling(rule.name() + ".rule"), RIVAL_TABLE);
            PatternOutput.save(new PatternFile(board, Description.NONE), file, Progress.NONE);
            assertSameFuture("beside a rival", board, opened(file));
        }
    }

    private void throughClipboardAndParts(World wanted, World copied) {
        String text = PatternOutput.clipboardText(new PatternFile(copied, Description.NONE), Progress.NONE);
        assertSameFuture("clipboard", wanted, Texts.world(text));
        PartsFolder parts = new PartsFolder(folder.resolve("parts"));
        assertSameFuture("part", wanted, opened(parts.keep("Part", copied).file()));
    }

    private static World opened(Path file) {
        return PatternInput.read(file, RuleSearch.BUILT_IN, Progress.NONE)
                .document()
                .world();
    }

    private void assertSameFuture(String route, World left, World back) {
        assertThat(back.topology()).as(route).isEqualTo(left.topology());
        assertThat(back.rule()).as(route).hasToString(left.rule().toString());
        assertThat(placed(back).cells()).as(route).isEqualTo(placed(left).cells());
        assertThat(future(placed(back))).as("%s under %s", route, left.rule()).isEqualTo(future(placed(left)));
    }

    /** Only on the plane does the position make no difference. */
    private static World placed(World board) {
        return board.topology() instanceof Topology.Plane
                ? board.with(board.cells().normalised())
                : board;
    }

    private Cells future(World board) {
        return futures.computeIfAbsent(board, start -> {
            try (Engine engine = Engines.open(start, EngineOptions.defaults().withThreads(1))) {
                engine.advance(GENERATIONS);
                return engine.cells();
            }
        });
    }
}
