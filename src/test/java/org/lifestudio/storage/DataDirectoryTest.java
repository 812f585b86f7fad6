package org.lifestudio.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.core.Pictures.GLIDER;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.render.Theme;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.BoardState;
import org.lifestudio.simulation.history.Chart;
import org.lifestudio.simulation.history.FileLink;
import org.lifestudio.simulation.history.Frame;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Revision;

class DataDirectoryTest {
    private static final World WORLD = new World(
            Rule.parse("B3/S2-i34q"),
            new Grid(300, 200, new Edges.Klein(true, false)),
            Cells.of(GLIDER.moved(-140, 90).union(Pattern.filled(new Box(0, -90, 140, 130)))),
            BigInteger.TEN.pow(25));
    private static final Description NOTES = new Description("Planeur", "Renée", List.of("<b>one</b>", "two"));
    private static final StoredBoard SAMPLE =
            new StoredBoard(WORLD, new Origin(NOTES, new FileLink(Path.of("a b.rle"), 77, true), true));
    private static final Viewport VIEW =
            new Viewport(new Viewport.Axis(-7, 0.25, 800), new Viewport.Axis(9, 0.5, 600), 12);
    private static final Settings CHOICES = Settings.INITIAL
            .with(Setting.THEME, Theme.HIGH_CONTRAST)
            .with(Setting.DELAY, 60L)
            .with(Setting.GENERATIONS_PER_STEP, 1L << 60)
            .with(Setting.REDUCE_MOTION, true)
            .with(Setting.RECENT_FILES, List.of("é =.rle", "b.mc"));

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();
    private final List<Optional<String>> failures = new ArrayList<>();

    @Test
    void version1BecomesATabWithItsViewAndPace() throws IOException {
        Files.createDirectory(folder.resolve("recovery"));
        for (String name : List.of("settings.properties", "recovery/1.board")) {
            try (InputStream fixture = getClass().getResourceAsStream("version-1/" + name)) {
                Files.copy(fixture, folder.resolve(name));
            }
        }
        for (int launch = 0; launch < 2; launch++) {
            try (DataDirectory home = home()) {
                assertThat(home.settings()).isEqualTo(CHOICES);
                assertThat(restore(home).open()).singleElement().satisfies(tab -> {
                    assertThat(tab.board().world()).isEqualTo(WORLD);
                    assertThat(tab.board().origin())
                            .isEqualTo(
                                    new Origin(NOTES, new FileLink(Path.of("a b.rle"), FileLink.UNKNOWN, false), true));
                    assertThat(tab.slot().state().view()).isEqualTo(VIEW);
                    assertThat(tab.slot().state().pace()).isEqualTo(new Pace(60, 1L << 60, 0, true));
                });
                autosave(home).saveAll(CHOICES);
            }
        }
        assertThat(notices).isEmpty();
    }

    @Test
    void tabsComeBackInOrderAndClosedOnesStayClosed() throws IOException {
        StoredBoard vast = new StoredBoard(
                World.of(
                        Rule.LIFE, Topology.PLANE, Pattern.filled(Pattern.PLANE).minus(GLIDER)),
                Origin.UNTITLED);
        TabState second = new TabState(
                new TabState.Open(1, true), TabState.Title.of(SAMPLE.origin()), VIEW, true, new Pace(5, 8, 3, false));
        try (DataDirectory home = home()) {
            keep(home, SAMPLE, second);
            keep(home, vast, second.at(new TabState.Open(0, false)));
            keep(home, SAMPLE, second.at(new TabState.Closed(Instant.ofEpochMilli(9))));
            autosave(home).saveAll(CHOICES);
        }
        try (DataDirectory home = home()) {
            RecoveryFolder.Found found = restore(home);
            assertThat(found.open()).map(RecoveryFolder.Restored::board).containsExactly(vast, SAMPLE);
            assertThat(found.open().get(1).slot().state()).isEqualTo(second);
            assertThat(found.closed()).map(RecoverySlot::read).containsExactly(Optional.of(SAMPLE));
            assertThat(home.settings()).isEqualTo(CHOICES);
        }
    }

    @Test
    void twoWindowsKeepTheirOwnBoardsAndNeitherIsLost() throws IOException {
        StoredBoard other = new StoredBoard(WORLD.with(Cells.of(GLIDER)), Origin.UNTITLED);
        try (DataDirectory first = home();
                DataDirectory second = home()) {
            save(first, SAMPLE);
            assertThat(restore(second).open()).isEmpty();
            save(second, other);
            assertThat(first.recovery().claimFree(CHOICES)).isEmpty();
        }
        assertThat(boardsAtNextLaunch()).containsExactlyInAnyOrder(SAMPLE, other);
    }

    @Test
    void aDiscardedTabLeavesNoFile() throws IOException {
        try (DataDirectory home = home()) {
            save(home, SAMPLE).discard();
            autosave(home).saveAll(CHOICES);
        }
        assertThat(folder.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void damageToAnyByteSetsTheFileAsideOrChangesNothing() throws IOException {
        try (DataDirectory home = home()) {
            RecoverySlot slot = save(home, SAMPLE);
            Path board = folder.resolve("recovery/" + slot.id() + ".board");
            byte[] whole = Files.readAllBytes(board);
            for (int i = 0; i < whole.length; i++) {
                byte[] damaged = whole.clone();
                damaged[i] ^= 0x14;
                Files.write(board, damaged);
                slot.read()
                        .ifPresentOrElse(
                                read -> assertThat(read).isEqualTo(SAMPLE),
                                () -> assertThat(Path.of(board + ".set-aside-" + notices.size()))
                                        .hasBinaryContent(damaged));
            }
        }
    }

    @Test
    void aBoardTooLargeForTheHeapIsRefusedAndItsFileIsLeftWhole() throws IOException {
        World soup = World.of(Rule.LIFE, Topology.PLANE, new Soup(Box.centred(1024, 1024), 0.5, 1).cells());
        Path file = folder.resolve("large.board");
        StoredFiles files = new StoredFiles(notices::add);
        files.write(file, out -> BoardFormat.write(new StoredBoard(soup, Origin.UNTITLED), out));
        assertThatThrownBy(() -> files.read(file, in -> BoardFormat.read(in, 50_000)))
                .hasMessageContaining("more memory");
        assertThat(files.read(file, in -> BoardFormat.read(in, 500_000)))
                .map(StoredBoard::world)
                .contains(soup);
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
    void aFailingAutosaveSaysSoOnceAndCatchesUpWhenItCan() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("recovery"));
        try (DataDirectory home = home()) {
            Autosave autosave = autosave(home);
            keep(home, SAMPLE, TabState.initial(SAMPLE.origin(), Pace.DEFAULT));
            assertThat(autosave.saveAll(CHOICES)).isPresent();
            assertThat(autosave.saveAll(CHOICES)).isPresent();
            assertThat(home.recovery().isAnyAtRisk()).isTrue();
            Files.delete(obstacle);
            assertThat(autosave.saveAll(CHOICES)).isEmpty();
            assertThat(home.recovery().isAnyAtRisk()).isFalse();
        }
        assertThat(failures).map(Optional::isPresent).containsExactly(true, false);
        assertThat(boardsAtNextLaunch()).containsExactly(SAMPLE);
    }

    @Test
    void aRunIsSavedOnAnEditOnAPauseAndWithinAMinute() throws IOException {
        try (DataDirectory home = home()) {
            RecoverySlot slot = home.recovery().newSlot(TabState.initial(Origin.UNTITLED, Pace.DEFAULT));
            assertThat(savedAfter(home, slot, Snapshot.Status.RUNNING, 1, 0)).isEqualTo(0);
            assertThat(savedAfter(home, slot, Snapshot.Status.RUNNING, 1, 2)).isEqualTo(0);
            assertThat(savedAfter(home, slot, Snapshot.Status.RUNNING, 2, 4)).isEqualTo(4);
            assertThat(savedAfter(home, slot, Snapshot.Status.RUNNING, 2, 60)).isEqualTo(60);
            assertThat(savedAfter(home, slot, Snapshot.Status.PAUSED, 2, 62)).isEqualTo(62);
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
    private int savedAfter(DataDirectory home, RecoverySlot slot, Snapshot.Status status, long edit, int second)
            throws IOException {
        slot.offer(snapshot(new StoredBoard(WORLD.at(BigInteger.valueOf(second)), Origin.UNTITLED), status, edit));
        autosave(home).saveWhatIsDue(CHOICES, Duration.ofSeconds(second).toNanos());
        try (InputStream input = Files.newInputStream(folder.resolve("recovery/" + slot.id() + ".board"))) {
            return BoardFormat.read(input, Long.MAX_VALUE).world().generation().intValueExact();
        }
    }

    private static Snapshot snapshot(StoredBoard board, Snapshot.Status status, long edit) {
        return new Snapshot(
                board.world(),
                Frame.of(new BoardState(board.world(), null)),
                new Revision(0, edit),
                board.origin(),
                new Snapshot.Run(status, null, 0, null, "", 0, 0),
                new Snapshot.Timeline(BigInteger.ZERO, Chart.EMPTY, null, null, 0));
    }

    private static RecoverySlot keep(DataDirectory home, StoredBoard board, TabState state) {
        RecoverySlot slot = home.recovery().newSlot(state);
        slot.offer(snapshot(board, Snapshot.Status.PAUSED, 0));
        return slot;
    }

    private RecoverySlot save(DataDirectory home, StoredBoard board) {
        RecoverySlot slot = keep(home, board, TabState.initial(board.origin(), Pace.DEFAULT));
        assertThat(autosave(home).saveAll(CHOICES)).isEmpty();
        return slot;
    }

    private List<StoredBoard> boardsAtNextLaunch() throws IOException {
        try (DataDirectory home = home()) {
            return restore(home).open().stream()
                    .map(RecoveryFolder.Restored::board)
                    .toList();
        }
    }

    private static RecoveryFolder.Found restore(DataDirectory home) {
        return home.recovery().restore(home.settings());
    }

    private Autosave autosave(DataDirectory home) {
        return new Autosave(home, Settings.INITIAL, failures::add);
    }

    private DataDirectory home() {
        return new DataDirectory(folder, notices::add);
    }
}
