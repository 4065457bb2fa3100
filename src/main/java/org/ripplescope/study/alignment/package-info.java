/** Which accounts are one person, as a study. */
@NullMarked
package org.ripplescope.study.alignment;

import org.jspecify.annotations.NullMarked;
