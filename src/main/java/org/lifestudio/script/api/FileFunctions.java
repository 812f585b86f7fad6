package org.lifestudio.script.api;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.Format;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.write.PatternOutput;
import org.lifestudio.library.InstalledGolly;
import org.lifestudio.script.FileRequest;
import org.lifestudio.script.ScriptLanguage;
import org.lifestudio.script.ScriptView;
import org.lifestudio.script.board.CellArray;

/** The functions that begin, open and save boards, and those for folders. A relative path starts in the script's folder. */
final class FileFunctions {
    private static final List<String> FORMATS = List.of("rle", "rle.gz", "mc", "mc.gz");
    private static final List<String> MOVABLE_FOLDERS = List.of("rules", "files", "patterns", "scripts", "download");

    private final ScriptSession session;
    private final Map<String, Path> folders = new TreeMap<>();

    FileFunctions(ScriptSession session) {
        this.session = session;
        Path data = session.setup().dataFolder();
        Path app = InstalledGolly.patterns().map(Path::getParent).orElse(data);
        folders.putAll(Map.of(
                "app",
                app,
                "data",
                data,
                "temp",
                session.temporaryFolder(),
                "rules",
                session.ruleFolders().get(0),
                "files",
                app,
                "patterns",
                app,
                "scripts",
                session.setup().folder(),
                "download",
                data.resolve("downloads")));
    }

    void addTo(FunctionTable table) {
        table.change("new", call -> begin(call.text(0, "")));
        table.change("open", call -> open(path(call.text(0))));
        table.query("load", call -> {
            World world = read(path(call.text(0))).world();
            return CellArray.of(world.cells().normalised(), world.rule()).numbers();
        });
        table.action("save", call -> save(path(call.text(0)), call.oneOf(1, FORMATS)));
        table.action("store", call -> store(call.cells(0), path(call.text(1))));
        table.query("getpath", call -> session.layer().path);
        table.query(
                "getinfo",
                call -> session.layer().description.comments().stream()
                        .map(line -> "#C " + line + "\n")
                        .collect(Collectors.joining()));
        table.query("getdir", call -> folder(call.oneOf(0, folders.keySet())));
        table.query("appdir", call -> folder("app"));
        table.query("datadir", call -> folder("data"));
        table.action("setdir", call -> moveFolder(call.oneOf(0, MOVABLE_FOLDERS), path(call.text(1))));
        table.query("getfiles", call -> contents(path(call.text(0))));
        table.query("opendialog", call -> choose(call, openKind(call), "Choose a file"));
        table.query("savedialog", call -> choose(call, FileRequest.Kind.SAVE, "Choose a save location and filename"));
    }

    private Path path(String name) {
        return session.setup().folder().resolve(name);
    }

    private void begin(String title) {
        ScriptLayer layer = session.layer();
        layer.replace(
                World.of(layer.board.rule(), layer.board.topology(), Cells.EMPTY),
                Description.named(title.isEmpty() ? layer.description.name() : title),
                "");
        layer.view = layer.view.at(Cell.ORIGIN).magnified(ScriptView.DEFAULT.magnification());
    }

    private void open(Path file) {
        if (ScriptLanguage.of(file).isPresent()) {
            throw new LifeException("A script can run another script only if both are in the same language.");
        }
        if (file.toString().toLowerCase(Locale.ROOT).matches(".*\\.html?")) {
            throw new LifeException("Life Studio has no help window in which to show " + file + ".");
        }
        PatternFile document = read(file);
        Description found = document.description();
        session.layer()
                .replace(
                        document.world(),
                        new Description(String.valueOf(file.getFileName()), found.author(), found.comments()),
                        file.toString());
        session.layer().fit();
    }

    private PatternFile read(Path file) {
        Reading reading = PatternInput.read(file, session.rules(), Progress.NONE);
        reading.warningsWithoutChoice()
                .forEach(warning -> session.host().complain(file.getFileName() + ": " + warning));
        return reading.document();
    }

    private void save(Path file, String format) {
        ScriptLayer layer = session.layer();
        // Scripts read such files back line by line, and expect no line for the layer's name.
        write(
                new PatternFile(
                        layer.board.world(),
                        new Description("", layer.description.author(), layer.description.comments())),
                file,
                format);
        layer.path = file.toString();
    }

    private void store(CellArray cells, Path file) {
        Rule rule = session.board().rule();
        Topology topology = session.board().topology();
        write(new PatternFile(World.of(rule, topology, cells.toCells(rule, topology)), Description.NONE), file, "rle");
    }

    private static void write(PatternFile document, Path file, String format) {
        SafeFile.write(file, output -> {
            try (OutputStream stream = format.endsWith(".gz") ? new GZIPOutputStream(output) : output) {
                PatternOutput.write(
                        document, format.startsWith("mc") ? Format.MACROCELL : Format.RLE, stream, Progress.NONE);
            }
        });
    }

    /** Returns a folder's path with a separator at its end. It makes the folder, since the script may write to it next. */
    private String folder(String name) {
        Path folder = Objects.requireNonNull(folders.get(name));
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException fault) {
            throw new LifeException("The folder " + folder + " cannot be made.", fault);
        }
        return folder + File.separator;
    }

    private void moveFolder(String name, Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new LifeException("There is no folder " + folder + ".");
        }
        folders.put(name, folder);
        if (name.equals("rules")) {
            session.ruleFolders().set(0, folder);
        }
    }

    /** Lists a folder's files, and then its folders with a separator after each. */
    private static List<String> contents(Path folder) {
        File[] entries = folder.toFile().listFiles();
        if (entries == null) {
            throw new LifeException("There is no folder " + folder + " that can be read.");
        }
        return Arrays.stream(entries)
                .sorted(Comparator.comparing(File::isDirectory).thenComparing(File::getName))
                .map(entry -> entry.getName() + (entry.isDirectory() ? File.separator : ""))
                .toList();
    }

    private static FileRequest.Kind openKind(ScriptCall call) {
        if (call.text(1, "").equals("dir")) {
            return FileRequest.Kind.FOLDER;
        }
        return call.flag(4, true) ? FileRequest.Kind.OPEN : FileRequest.Kind.SAVE;
    }

    private String choose(ScriptCall call, FileRequest.Kind kind, String title) {
        FileRequest request = new FileRequest(
                kind, call.text(0, title), extensions(call.text(1, "")), path(call.text(2, "")), call.text(3, ""));
        String chosen = session.ask(host -> host.chooseFile(request));
        return kind == FileRequest.Kind.FOLDER && !chosen.isEmpty() ? path(chosen) + File.separator : chosen;
    }

    /** Finds the extensions in a filter such as {@code Text (*.txt)|*.txt;*.csv}. One that lets any file through has none. */
    private static List<String> extensions(String filter) {
        List<String> patterns = Arrays.stream(filter.split("[|;]"))
                .map(String::strip)
                .filter(part -> part.startsWith("*"))
                .toList();
        return patterns.stream().allMatch(pattern -> pattern.matches("\\*\\.[\\w.]+"))
                ? patterns.stream()
                        .map(pattern -> pattern.substring(2))
                        .distinct()
                        .toList()
                : List.of();
    }
}
