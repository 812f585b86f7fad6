package org.lifestudio.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.GLIDER;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.render.Theme;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.State;
import org.lifestudio.simulation.history.Chart;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Sample;

class DataDirectoryTest {
    static final Recovery SAMPLE = new Recovery(
            new World(
                    Rule.parse("B3/S2-i34q"),
                    new Grid(300, 200, new Edges.Klein(true, false)),
                    GLIDER.moved(-140, 90).union(Pattern.filled(new Box(0, -90, 140, 130))),
                    BigInteger.TEN.pow(25)),
            new Origin(new Description("Planeur", "Renée", List.of("<b>one</b>", "two")), Path.of("a b.rle"), true),
            new Viewport(new Viewport.Axis(-7, 0.25, 800), new Viewport.Axis(9, 0.5, 600), 12));
    static final Settings CHOICES = Settings.INITIAL
            .with(Setting.THEME, Theme.HIGH_CONTRAST)
            .with(Setting.DELAY, 60L)
            .with(Setting.GENERATIONS_PER_STEP, 1L << 60)
            .with(Setting.REDUCE_MOTION, true)
            .with(Setting.RECENT_FILES, List.of("é =.rle", "b.mc"));

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    @Test
    void version1StillOpensWhole() throws IOException {
        Files.createDirectory(folder.resolve("recovery"));
        for (String name : List.of("settings.properties", "recovery/1.board")) {
            try (InputStream fixture = getClass().getResourceAsStream("version-1/" + name)) {
                Files.copy(fixture, folder.resolve(name));
            }
        }

        try (DataDirectory home = home()) {
            assertThat(home.recovery()).contains(SAMPLE);
            assertThat(home.settings()).isEqualTo(CHOICES);
        }
    }

    @Test
    void aVastPatternIsKeptWithoutExpanding() throws IOException {
        World world = World.of(
                Rule.LIFE, Topology.PLANE, Pattern.filled(Pattern.PLANE).minus(GLIDER));
        try (DataDirectory home = home()) {
            home.save(new Recovery(world, Origin.UNTITLED, null));
            home.save(CHOICES);

            assertThat(home.recovery()).contains(new Recovery(world, Origin.UNTITLED, null));
            assertThat(home.settings()).isEqualTo(CHOICES);
        }
    }

    @Test
    void twoWindowsKeepTheirOwnBoardsAndNeitherIsLost() throws IOException {
        Recovery other = new Recovery(SAMPLE.world().with(GLIDER), Origin.UNTITLED, null);
        try (DataDirectory first = home();
                DataDirectory second = home()) {
            first.save(SAMPLE);
            assertThat(second.recovery()).isEmpty();
            second.save(other);
            assertThat(first.otherBoards()).isEmpty();
        }

        try (DataDirectory next = home()) {
            assertThat(List.of(
                            next.recovery().orElseThrow(),
                            next.recovery(next.otherBoards().get(0)).orElseThrow()))
                    .containsExactlyInAnyOrder(SAMPLE, other);
        }
    }

    @Test
    void damageToAnyByteSetsTheFileAsideOrChangesNothing() throws IOException {
        try (DataDirectory home = home()) {
            home.save(SAMPLE);
            Path board = folder.resolve("recovery/1.board");
            byte[] whole = Files.readAllBytes(board);
            for (int i = 0; i < whole.length; i++) {
                byte[] damaged = whole.clone();
                damaged[i] ^= 0x14;
                Files.write(board, damaged);

                home.recovery()
                        .ifPresentOrElse(
                                recovery -> assertThat(recovery).isEqualTo(SAMPLE),
                                () -> assertThat(Path.of(board + ".set-aside-" + notices.size()))
                                        .hasBinaryContent(damaged));
            }
        }
    }

    @Test
    void newerSettingsAreSetAsideAndNotOverwritten() throws IOException {
        Files.writeString(folder.resolve("settings.properties"), "version=2\ntheme=plaid\n");

        try (DataDirectory home = home()) {
            assertThat(home.settings()).isEqualTo(Settings.INITIAL);
            home.save(CHOICES);
        }

        assertThat(folder.resolve("settings.properties.set-aside-1")).content().contains("plaid");
        assertThat(notices).singleElement().asString().contains("newer");
    }

    @Test
    void aHomeThatCannotBeMadeGivesANoticeAndNothingWorse() throws IOException {
        try (DataDirectory home = new DataDirectory(Files.createFile(folder.resolve("file")), notices::add)) {
            home.save(SAMPLE);

            assertThat(home.recovery()).isEmpty();
            assertThat(notices).singleElement().asString().contains("cannot be kept");
        }
    }

    @Test
    void aRunIsSavedOnAnEditOnAPauseAndWithinAMinute() throws IOException {
        try (DataDirectory home = home()) {
            Autosave autosave = new Autosave(home, CHOICES, notices::add);
            assertThat(savedAfter(autosave, home, State.RUNNING, 1, 0)).isEqualTo(0);
            assertThat(savedAfter(autosave, home, State.RUNNING, 1, 2)).isEqualTo(0);
            assertThat(savedAfter(autosave, home, State.RUNNING, 2, 4)).isEqualTo(4);
            assertThat(savedAfter(autosave, home, State.RUNNING, 2, 60)).isEqualTo(60);
            assertThat(savedAfter(autosave, home, State.PAUSED, 2, 62)).isEqualTo(62);
        }
    }

    @Test
    void theFolderIsThePlatformsOwnUnlessOneIsNamed() {
        Path user = Path.of("u");

        assertThat(DataDirectory.locate(Map.of(), "Linux", user)).isEqualTo(Path.of("u/.local/share/life-studio"));
        assertThat(DataDirectory.locate(Map.of(), "Mac OS X", user))
                .isEqualTo(Path.of("u/Library/Application Support/Life Studio"));
        assertThat(DataDirectory.locate(Map.of("APPDATA", "a"), "Windows 11", user))
                .isEqualTo(Path.of("a/Life Studio"));
        assertThat(DataDirectory.locate(Map.of("LIFE_STUDIO_HOME", "h"), "Linux", user))
                .isEqualTo(Path.of("h"));
    }

    /** The run makes a generation a second; returns the one on disk. */
    private static int savedAfter(Autosave autosave, DataDirectory home, State state, long revision, int second) {
        BigInteger generation = BigInteger.valueOf(second);
        Snapshot snapshot = new Snapshot(
                SAMPLE.world().at(generation),
                null,
                new Sample(generation, BigInteger.ONE, null),
                new Snapshot.Run(state, null, 0, null, "", 0, 0),
                new Snapshot.Timeline(BigInteger.ZERO, new Chart(List.of()), null, null, revision, 0),
                Origin.UNTITLED,
                0);
        autosave.consider(snapshot, null, CHOICES, Duration.ofSeconds(second).toNanos());
        return home.recovery().orElseThrow().world().generation().intValueExact();
    }

    private DataDirectory home() {
        return new DataDirectory(folder, notices::add);
    }
}
