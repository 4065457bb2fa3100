package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.data.Clock;
import org.ripplescope.task.InputException;

class TimeSpellingsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          time | 2023050612 | 2023-05-06T12:00:00Z
          time | 2305061230 | 2023-05-06T12:30:00Z
          time | 230506123005 | 2023-05-06T12:30:05Z
          time | 1683334800 | 2023-05-06T01:00:00Z
          time | 991234567890 | 2001-05-30T14:56:07.890Z
          time | 6th Sept. 23 9:05 | 2023-09-06T09:05:00Z
          time | 2023-05-06 24:00 | 2023-05-07T00:00:00Z
          time | 2023-05-06 凌晨12:30 | 2023-05-06T00:30:00Z
          time | 2023-05-06 中午12:30 | 2023-05-06T12:30:00Z
          time | 2023-05-06 中午1:10 | 2023-05-06T13:10:00Z
          time | 2023-05-06 晚上1:10 | 2023-05-07T01:10:00Z
          time | 2017-11-07 16:59:59 MST | 2017-11-07T23:59:59Z
          time | Sat May 06 09:05:00 CEST 2023 | 2023-05-06T07:05:00Z
          发布时间 | Sat May 06 09:05:00 CST 2023 | 2023-05-06T01:05:00Z
          date,time | 2023-05-06, | 2023-05-06T00:00:00Z
          date,time | 16/05/2023,9:05 PM | 2023-05-16T21:05:00Z
          date,hour | 20230506,09:05 | 2023-05-06T09:05:00Z
          发布日期,发布时间 | 2023年5月6日,09:05 | 2023-05-06T01:05:00Z
          date,duration | 2023-05-06,03:20 | 2023-05-06T00:00:00Z
          """)
  void givesTheMoment(String headers, String cells, String moment) {
    String text = "user,parent_user," + headers + "\na,b," + cells + "\n";
    assertThat(firstTime(Reading.write(folder, "data.csv", text))).isEqualTo(moment);
  }

  @Test
  void anOldWorkbookMayHaveADateAndATimeOfDay() throws IOException {
    Path file = folder.resolve("data.xls");
    try (HSSFWorkbook workbook = new HSSFWorkbook()) {
      HSSFSheet sheet = workbook.createSheet("reposts");
      HSSFRow header = sheet.createRow(0);
      List<String> names = List.of("user", "parent_user", "date", "time");
      names.forEach(name -> header.createCell(names.indexOf(name)).setCellValue(name));
      HSSFRow row = sheet.createRow(1);
      row.createCell(0).setCellValue(6_200_000_011.0);
      row.createCell(1).setCellValue("青禾");
      row.createCell(2).setCellValue(LocalDate.of(2023, 5, 6));
      row.createCell(3).setCellValue(0.75);
      for (int c : new int[] {2, 3}) {
        HSSFCellStyle style = workbook.createCellStyle();
        style.setDataFormat(workbook.createDataFormat().getFormat(c == 2 ? "m/d/yy" : "h:mm"));
        row.getCell(c).setCellStyle(style);
      }
      workbook.write(file.toFile());
    }
    assertThat(Reading.paths(Reading.read(file).dataset())).containsExactly(":6200000011>青禾");
    assertThat(firstTime(file)).isEqualTo("2023-05-06T18:00:00Z");
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 1000));
    assertThatThrownBy(() -> Reading.read(file)).isInstanceOf(InputException.class);
  }

  @Test
  void anAbbreviationOfSeveralZonesNeedsTheZone() {
    Path file =
        Reading.write(folder, "data.csv", "user,parent_user,time\na,b,2023-01-06 09:00 CST\n");
    assertThatThrownBy(() -> Reading.read(file)).hasMessageContainingAll("CST", "--zone");
    double time = Reading.read("zone:America/Chicago", file).dataset().interactions().time().get(0);
    assertThat(Clock.UTC.format(time)).isEqualTo("2023-01-06T15:00:00Z");
  }

  private static String firstTime(Path file) {
    return Clock.UTC.format(Reading.read(file).dataset().interactions().time().get(0));
  }
}
