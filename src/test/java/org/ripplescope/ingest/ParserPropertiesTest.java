package org.ripplescope.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Guards;
import org.ripplescope.ingest.cell.Ids;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.task.InputException;

/** Seeded random inputs against the JDK's formatters and against invariants. */
class ParserPropertiesTest {
  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void datesReadBackInEverySpelling() {
    List<String> patterns =
        List.of(
            "yyyy-MM-dd HH:mm:ss",
            "yyyy/M/d H:mm:ss",
            "yyyy年M月d日 HH时mm分ss秒",
            "dd.MM.yyyy HH:mm:ss",
            "d/M/yyyy h:mm:ss a",
            "yyyyMMddHHmmss",
            "EEE MMM dd HH:mm:ss Z yyyy",
            "EEE, d MMM yyyy HH:mm:ss xxx",
            "MMMM d, yyyy h:mm:ss a",
            "yyyy-MM-dd'T'HH:mm:ss.SSSXXX");
    for (int i = 0; i < 3000; i++) {
      long seconds = random.nextLong(4_000_000_000L);
      ZoneOffset zone = ZoneOffset.ofTotalSeconds(random.nextInt(-24, 25) * 1800);
      String text =
          DateTimeFormatter.ofPattern(patterns.get(i % patterns.size()), Locale.US)
              .format(Instant.ofEpochSecond(seconds).atZone(zone));
      assertThat(new Dates(zone, _ -> Dates.Order.DAY_FIRST, "").parse(text))
          .as(text)
          .isEqualTo((double) seconds);
    }
  }

  @Test
  void numbersReadBackInEveryLocale() {
    for (int i = 0; i < 3000; i++) {
      Locale locale = List.of(Locale.US, Locale.GERMANY, Locale.FRANCE).get(i % 3);
      BigDecimal value =
          BigDecimal.valueOf(
              random.nextLong(-1L << 40, 1L << 40) >> random.nextInt(40), random.nextInt(5));
      String text =
          new DecimalFormat("#,##0.####", DecimalFormatSymbols.getInstance(locale)).format(value);
      Numbers.Mark mark = locale.equals(Locale.US) ? Numbers.Mark.POINT : Numbers.Mark.COMMA;
      assertThat(Numbers.parse(text, _ -> mark)).as(text).isEqualTo(value.doubleValue());
    }
  }

  @Test
  void guardsComeOffExactlyAndCleanIdsStayAsTheyAre() {
    for (int i = 0; i < 20_000; i++) {
      String text =
          random
              .ints(random.nextInt(6), 0, 14)
              .mapToObj(c -> "=+-@'\t\r 01.a青\"".substring(c, c + 1))
              .collect(Collectors.joining());
      assertThat(Guards.remove(Guards.add(text))).isEqualTo(text);
      assertThat(Guards.add(text)).doesNotMatch("(?s)[=+@\t\r].*");
      assertThat(Ids.clean(Ids.clean(text))).as(text).isEqualTo(Ids.clean(text));
    }
  }

  @Test
  void damagedFilesAreReadOrRefusedButNeverCrash(@TempDir Path folder) throws IOException {
    List<String> texts =
        List.of(
            "*Vertices 3\n1 \"a\"\n*Arcs\n1 2 1\n*Matrix\n0 1 0\n",
            "0,0\n1,1\n\n0,0.0,1,1.5\n",
            "1 2 10,3 20,\n4 5,1 6,\n",
            "graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 ] ]",
            "<?xml version=\"1.0\"?><graphml><graph><node id=\"a\"/><edge source=\"a\" target=\"b\"/></graph></graphml>",
            "user,post,time,text\na,p,2023-05-06 09:05,\"x,y\"\nb,p,2023-05-06 09:06,z\n");
    List<String> examples =
        List.of("weibo-search.csv", "nghuyong-repost.jsonl", "out.invented-follows", "nodexl.xlsx");
    int refused = 0;
    for (int i = 0; i < 600; i++) {
      int which = i % 10;
      byte[] bytes =
          which < 6
              ? texts.get(which).getBytes(UTF_8)
              : Files.readAllBytes(ExamplesTest.EXAMPLES.resolve(examples.get(which - 6)));
      for (int change = random.nextInt(3); change >= 0; change--) {
        bytes[random.nextInt(bytes.length)] = (byte) "\",\n 0[<:x".charAt(random.nextInt(9));
      }
      Path file =
          Files.write(
              folder.resolve("data"),
              Arrays.copyOf(
                  bytes, random.nextBoolean() ? bytes.length : random.nextInt(bytes.length)));
      try {
        assertThat(Reading.read(file).report().kept()).isPositive();
      } catch (InputException e) {
        assertThat(e.getMessage()).startsWith("data").doesNotContain("ingest.");
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 590);
  }
}
