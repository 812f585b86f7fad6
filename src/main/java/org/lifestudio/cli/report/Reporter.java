package org.lifestudio.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.ReadException;

/** Prints reports, as text or as one JSON object to a line. */
public final class Reporter {
    @FunctionalInterface
    private interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    private final Console console;
    private final boolean asJson;

    public Reporter(Console console, boolean asJson) {
        this.console = console;
        this.asJson = asJson;
    }

    /** Reports on each input in order. A bad one does not stop the others. Returns the exit status. */
    public int each(List<String> inputs, Function<String, Report> work) {
        int status = Command.OK;
        for (int i = 0; i < inputs.size() && !console.out().checkError(); i++) {
            String input = inputs.get(i);
            try {
                print(input, work.apply(input));
            } catch (ReadException unreadable) {
                console.error(unreadable.getMessage());
                status = printJsonError(input, unreadable.getMessage());
            } catch (LifeException refusal) {
                status = fail(input, refusal.getMessage());
            } catch (OutOfMemoryError full) {
                status = fail(input, outOfMemory());
            }
        }
        return status;
    }

    /** Returns the message for work that has used up the memory. */
    public static String outOfMemory() {
        return "It needs more than the memory limit of " + (Runtime.getRuntime().maxMemory() >> 20)
                + " MB. JAVA_TOOL_OPTIONS=-Xmx8g, for example, sets another.";
    }

    /** Prints a report that belongs to no one input. */
    public void print(Report report) {
        if (asJson) {
            printJson(report::writeFields);
        } else {
            report.lines().forEach(console::println);
        }
    }

    private void print(String input, Report report) {
        if (asJson) {
            printJson(json -> {
                json.writeStringField("file", input);
                report.writeFields(json);
            });
        } else {
            List<String> lines = report.lines();
            console.println(input + ": " + lines.get(0));
            lines.subList(1, lines.size()).forEach(console::println);
        }
    }

    private int fail(String input, String message) {
        console.error(input + ": " + message);
        return printJsonError(input, message);
    }

    private int printJsonError(String input, String message) {
        if (asJson) {
            printJson(json -> {
                json.writeStringField("file", input);
                json.writeStringField("error", message);
            });
        }
        return Command.BAD_INPUT;
    }

    /** Prints one JSON object on a line, in UTF-8 whatever the terminal's encoding. */
    private void printJson(Fields fields) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(line)) {
            json.writeStartObject();
            fields.write(json);
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        console.out().writeBytes(line.toByteArray());
    }
}
