package org.ripplescope.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import javax.imageio.plugins.tiff.TIFFTag;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Progress;

/** A figure as journals ask for a TIFF: 8-bit RGB, LZW, marked with its resolution. */
final class TiffFormat {
  private TiffFormat() {}

  static void write(Figure figure, OutputStream out, Progress progress) throws IOException {
    BufferedImage image = FigureFiles.image(figure, progress);
    ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
    ImageWriteParam lzw = writer.getDefaultWriteParam();
    lzw.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    lzw.setCompressionType("LZW");
    TIFFDirectory fields =
        TIFFDirectory.createFromMetadata(
            writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), lzw));
    BaselineTIFFTagSet tags = BaselineTIFFTagSet.getInstance();
    long[][] dpi = {{StyleSettings.get(figure, StyleSettings.DPI), 1}};
    for (int tag :
        new int[] {BaselineTIFFTagSet.TAG_X_RESOLUTION, BaselineTIFFTagSet.TAG_Y_RESOLUTION}) {
      fields.addTIFFField(new TIFFField(tags.getTag(tag), TIFFTag.TIFF_RATIONAL, 1, dpi));
    }
    fields.addTIFFField(
        new TIFFField(
            tags.getTag(BaselineTIFFTagSet.TAG_RESOLUTION_UNIT),
            BaselineTIFFTagSet.RESOLUTION_UNIT_INCH));
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(image, null, fields.getAsMetadata()), lzw);
    } finally {
      writer.dispose();
    }
  }
}
