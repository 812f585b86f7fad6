package org.lifestudio.storage.encoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.GLIDER;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.simulation.history.Course;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.FileLink;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;

class BoardFormatTest {
    private static final Pattern AREA = Pattern.filled(new Box(-3, -2, 9, 7));
    private static final List<Edit> EDITS = List.of(
            new Edit.Paint(AREA, Cells.of(GLIDER, 2)),
            new Edit.Paste(AREA, Cells.of(GLIDER, 3), RuleSearch.BUILT_IN.find("WireWorld")),
            new Edit.ClearEnvelope(),
            new Edit.Invert(AREA),
            new Edit.ClearOutside(AREA),
            new Edit.RandomFill(AREA, new Soup(new Box(-3, -2, 9, 7), 0.3, -5)),
            new Edit.Move(AREA, Orientation.CLOCKWISE, new Cell(4, -9)),
            new Edit.ChangeRule(RuleSearch.BUILT_IN.find("WireWorld")),
            new Edit.Reshape(Grid.torus(9, 8)));
    private static final World START = new World(
            Rule.parse("B3/S2-i34q"),
            new Grid(300, 200, new Edges.Klein(true, false)),
            Cells.of(GLIDER.moved(-140, 90)),
            BigInteger.TEN.pow(25));
    private static final BigInteger LATER = START.generation().add(BigInteger.TEN);
    private static final Description NOTES = new Description("Planeur", "Renée", List.of("<b>one</b>", "two"));
    private static final Recording EVERY_EDIT = new Recording(
            new Course(
                    START,
                    EDITS.stream()
                            .map(edit -> new Course.TimedEdit(LATER, edit))
                            .toList()),
            LATER,
            null,
            new Origin(NOTES, new FileLink(Path.of("a b.rle"), 77, true, BigInteger.TEN), false));

    @Test
    void everyKindOfEditComesBack() throws IOException {
        assertThat(EDITS)
                .<Class<?>>map(Edit::getClass)
                .containsExactlyInAnyOrderElementsOf(kindsOf(Edit.class)
                        .filter(kind -> kind != Edit.Begin.class)
                        .toList());

        assertThat(read(written(EVERY_EDIT))).isEqualTo(EVERY_EDIT);
    }

    @Test
    void everyKindOfEditComesBackFromAStoredFileOfVersion4() throws IOException {
        Path sample = Path.of("src/test/resources/org/lifestudio/storage/encoding/every-edit-4.board");

        assertThat(read(Files.readAllBytes(sample))).isEqualTo(EVERY_EDIT);
    }

    @Test
    void aBoardWhoseFileThisSystemCannotNameComesBackUnsaved() throws IOException {
        byte[] file = written(EVERY_EDIT);
        int header = 2 * Integer.BYTES;
        byte[] stream = new InflaterInputStream(new ByteArrayInputStream(file, header, file.length)).readAllBytes();
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        changed.write(file, 0, header);
        try (OutputStream output = new DeflaterOutputStream(changed)) {
            output.write(new String(stream, ISO_8859_1)
                    .replace("a b.rle", "a\0b.rle")
                    .getBytes(ISO_8859_1));
        }

        assertThat(read(changed.toByteArray()))
                .isEqualTo(new Recording(EVERY_EDIT.course(), LATER, null, new Origin(NOTES, null, true)));
    }

    private static byte[] written(Recording recording) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BoardFormat.write(recording, bytes);
        return bytes.toByteArray();
    }

    private static Recording read(byte[] file) throws IOException {
        return BoardFormat.read(new ByteArrayInputStream(file), Long.MAX_VALUE).recording();
    }

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(BoardFormatTest::kindsOf)
                : Stream.of(type);
    }
}
