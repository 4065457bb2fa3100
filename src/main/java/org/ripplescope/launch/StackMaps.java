package org.ripplescope.launch;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.ripplescope.project.AtomicFiles;

/**
 * Adds stack maps to a library that was compiled for Java 5. Without them Java will not cache its
 * classes, nor any that extend them. The instructions stay as they are.
 */
final class StackMaps {
  private static final ClassTransform TO_JAVA_7 =
      ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
          .andThen(
              (builder, element) ->
                  builder.with(
                      element instanceof ClassFileVersion
                          ? ClassFileVersion.of(ClassFile.JAVA_7_VERSION, 0)
                          : element));

  private StackMaps() {}

  static void addTo(Path jar) throws IOException {
    Map<String, byte[]> files = read(jar);
    ClassFile format = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(hierarchy(files)));
    boolean changed = false;
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (file.getKey().endsWith(".class")) {
        ClassModel model = format.parse(file.getValue());
        if (model.majorVersion() < ClassFile.JAVA_6_VERSION) {
          file.setValue(format.transformClass(model, TO_JAVA_7));
          changed = true;
        }
      }
    }
    if (changed) {
      AtomicFiles.replace(jar, temporary -> write(files, temporary));
    }
  }

  /**
   * Keeps off the class path, which would open the jar, and Windows cannot replace an open file.
   */
  private static ClassHierarchyResolver hierarchy(Map<String, byte[]> files) {
    return ClassHierarchyResolver.ofResourceParsing(
            type -> {
              String descriptor = type.descriptorString();
              byte[] bytes = files.get(descriptor.substring(1, descriptor.length() - 1) + ".class");
              return bytes == null ? null : new ByteArrayInputStream(bytes);
            })
        .orElse(ClassHierarchyResolver.ofClassLoading(ClassLoader.getPlatformClassLoader()));
  }

  private static Map<String, byte[]> read(Path jar) throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(jar))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), zip.readAllBytes());
      }
    }
    return files;
  }

  private static void write(Map<String, byte[]> files, Path jar) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
  }
}
