/** The workspace on disk: one manifest that names immutable files. */
@NullMarked
package org.ripplescope.project;

import org.jspecify.annotations.NullMarked;
