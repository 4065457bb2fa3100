package org.ripplescope.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.Programs;
import org.ripplescope.project.Project;
import org.ripplescope.report.Table;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Samples;

/**
 * Repeats the five papers' experiments on the samples and writes docs/gallery.md. The page is
 * src/benchmark/gallery.md, with each block of commands followed by the tables and pictures that it
 * wrote.
 */
public final class GalleryBenchmark {
  static final Pattern BLOCK = Pattern.compile("(?s)```sh\n(.*?)```\n");

  private static final Path HOME = Path.of(System.getProperty("ripplescope.home", "."));
  private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");
  private static final String PICTURES = "gallery/";
  private static final String JUDGES = PICTURES + "judges.csv";

  private final Path docs;
  private final Path scratch;

  /** The commands work on copies of the samples in {@code scratch}, and resume what is there. */
  GalleryBenchmark(Path docs, Path scratch) {
    this.docs = docs;
    this.scratch = scratch;
  }

  public static void main(String[] args) throws IOException {
    Path docs = HOME.resolve("docs");
    Path scratch = args.length > 0 ? Path.of(args[0]) : Files.createTempDirectory("gallery");
    GalleryBenchmark gallery = new GalleryBenchmark(docs, scratch);
    gallery.simulateJudges();
    Files.writeString(docs.resolve("gallery.md"), gallery.page(recipe()));
    System.out.println("Wrote " + docs.resolve("gallery.md") + "; the projects are in " + scratch);
  }

  static String recipe() throws IOException {
    return Files.readString(HOME.resolve("src/benchmark/gallery.md")).replace("\r", "");
  }

  String page(String recipe) {
    return BLOCK
        .matcher(recipe)
        .replaceAll(block -> Matcher.quoteReplacement(block.group() + results(block)));
  }

  private String results(MatchResult block) {
    StringBuilder results = new StringBuilder();
    for (String line : block.group(1).replace("\\\n", "").lines().toList()) {
      List<String> words =
          WORD.matcher(line)
              .results()
              .skip(1)
              .map(word -> word.group(word.group(1) == null ? 2 : 1))
              .toList();
      List<Object> arguments = new ArrayList<>(words);
      arguments.replaceAll(
          word -> word.toString().startsWith(PICTURES) ? docs.resolve(word.toString()) : word);
      arguments.set(1, copy(words.get(1)).folder());
      String target = words.getLast();
      if (target.endsWith(".md")) {
        arguments.set(words.size() - 1, scratch.resolve(target));
      }
      long start = System.nanoTime();
      Programs.ripplescope(arguments.toArray());
      System.out.printf("%6.1f s  %s%n", (System.nanoTime() - start) / 1e9, line);
      if (target.endsWith(".md")) {
        results.append('\n').append(Programs.text(scratch.resolve(target)));
      } else if (target.endsWith(".png")) {
        results.append(
            "\n![%s](%s)\n"
                .formatted(target.replaceAll(".*/|\\.png", "").replace('-', ' '), target));
      }
    }
    return results.toString();
  }

  private Project copy(String sample) {
    return Samples.all().stream()
        .filter(each -> each.folder().endsWith(sample))
        .findFirst()
        .orElseThrow()
        .copyInto(scratch);
  }

  /** Five judges, each of whom sees the planted gain of every leader through noise. */
  private void simulateJudges() {
    Project project = copy("simulated-opinions");
    Table gold =
        Entries.report(project, project.manifest().named("leaders")).mainTable().orElseThrow();
    Random random = new Random(1);
    List<String> lines = new ArrayList<>(List.of("topic,judge,user"));
    for (int judge = 1; judge <= 5; judge++) {
      Map<Integer, Double> seen = new HashMap<>();
      IntStream.range(0, gold.rows())
          .forEach(
              row ->
                  seen.put(
                      row,
                      Double.parseDouble(gold.column("gain").text(row))
                          * Math.exp(0.3 * random.nextGaussian())));
      String name = "simulated-" + judge;
      Stream<Integer> order =
          seen.keySet().stream()
              .sorted(
                  Comparator.<Integer, String>comparing(gold.column("topic")::text)
                      .thenComparingDouble(row -> -seen.get(row)));
      order.forEach(
          row ->
              lines.add(
                  String.join(
                      ",", gold.column("topic").text(row), name, gold.column("user").text(row))));
    }
    try {
      Files.createDirectories(docs.resolve(PICTURES));
      Files.writeString(docs.resolve(JUDGES), String.join("\n", lines) + "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
