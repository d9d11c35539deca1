---
- id: slurm-script-without-shebang
  rule: submission-refused
  needles: [This does not look like a batch script, 'line must start with #! followed by', 'For instance: #!/bin/sh']
  title: 'the job script does not start with #!'
  meaning: >-
    The first two characters must be #!, with no blank line or byte order mark before them. sbatch takes no binary.
  advice: 'Make #!/bin/bash the first line, or use `sbatch --wrap`.'
  whose: user
  in_logs: 0
  source: src/sbatch/sbatch.c
  example: 'sbatch: error: This does not look like a batch script. The first'

- id: slurm-script-line-endings
  rule: submission-refused
  needles: [Batch script contains DOS line breaks, instead of expected UNIX line breaks]
  title: the job script has Windows line endings
  meaning: sbatch refuses a script whose lines end in CR LF.
  advice: Convert it with dos2unix.
  whose: user
  in_logs: 0
  source: src/sbatch/sbatch.c
  example: 'sbatch: error: Batch script contains DOS line breaks (\r\n)'

- id: slurm-script-empty
  rule: submission-refused
  needles:
    - Batch script is empty
    - Batch script contains only whitespace
    - Job script not specified
    - does not allow scripts that
    - 'error: contain a NULL character'
  title: the job script is empty or is no text
  meaning: sbatch got no script to run, or one with NUL bytes. A full disk or quota leaves generated scripts empty.
  advice: Look at the file, or at what is piped into sbatch.
  cases:
    - when: NULL character|does not allow scripts
      title: the job script contains NUL bytes, so it is no plain text
      meaning: sbatch refuses it. Usually the file is a binary program, or was saved as UTF-16.
      advice: Save the script as UTF-8. Start a program from a script, or with --wrap.
      example: 'sbatch: error: The Slurm controller does not allow scripts that'
    - when: is empty|only whitespace
      title: the job script is empty
      meaning: >-
        sbatch read nothing from the file or from its input. Usually the tool that writes the script failed, or a full
        disk or quota left it empty.
      example: 'sbatch: error: Batch script is empty!'
  whose: user
  in_logs: 0
  source: src/sbatch/sbatch.c
  example: 'sbatch: error: Batch script is empty!'

- id: slurm-script-not-found
  rule: submission-refused
  needles: ['sbatch: error: Unable to open file']
  captures:
    path: open file (\S+)
  title: sbatch cannot open the job script
  meaning: >-
    sbatch took {path|a word} for the name of the job script, and no such file can be read from the current folder. If
    that is not the script, an option before it is malformed or has an empty value, so that this word was left over.
  advice: Check the path, and the options before it.
  whose: user
  in_logs: 0
  source: src/sbatch/sbatch.c
  example: 'sbatch: error: Unable to open file job.sh'
  cases:
    - when: open file (?P<script>[^\s=-][^\s=]*\.(?:sh|sbatch|slurm|sl|job|sub|bash|batch|cmd|run))\b
      title: the job script does not exist where sbatch looks for it
      meaning: >-
        sbatch cannot open {script}. The file is not there, or this user may not read it. A relative path counts from
        the folder where sbatch runs, on the host where it runs.
      example: 'sbatch: error: Unable to open file jobs/a.sh'
    - when: open file (?P<rest>,\S+|after\w+:\S+|:?\d+(?::\d+)+)(?:\s|$)
      title: a stray space in an option's list made sbatch take the rest for the script's name
      meaning: >-
        sbatch read {rest} as the name of the job script. It is the rest of a list, as in --dependency, which may have
        no space in it.
      advice: Remove the space.
      example: 'sbatch: error: Unable to open file ,afterok:6'
    - when: open file (?P<rest>(?:-|[^\x00-\x7f])-?[a-z][a-z-]*(?:=\S*)?)(?:\s|$)
      title: an option starts with a typographic dash, so sbatch took it for the script's name
      meaning: >-
        The option {rest} was not written with plain hyphens. Usually it was copied from a web page or a document.
      advice: Type the option again.
      example: "sbatch: error: Unable to open file \u2013mem=4G"
    - when: open file (?P<rest>\d+[KMGT]?B?|=\S*|\w+=\S+)(?:\s|$)
      title: a value came apart from its option, so sbatch took it for the script's name
      meaning: >-
        sbatch read {rest} as the name of the job script. The option before it has a space in its value, lacks its =, or
        is another scheduler's.
      advice: Write each option as --name=value.
      example: 'sbatch: error: Unable to open file 4G'

- id: slurm-too-long
  rule: submission-refused
  needles:
    - Pathname of a file, directory or other parameter too long
    - 'sbatch: error: Script '
    - 'sbatch: fatal: Script '
  pattern: too (?:long|large|big)
  title: the job's script is larger than the controller accepts, or one of its fields is too long
  meaning: >-
    Usually the script is above max_script_size, which is 4 MB by default, as when a tool writes a long list of files
    into it. Otherwise the job's name, comment, or a path is too long.
  advice: Shorten the job name or path, and keep data out of the script.
  cases:
    - when: Script .{1,200} too (?:big|large)
      title: the job script is larger than Slurm accepts
      meaning: The script is above the limit on its size, as when a tool writes data or a long list of files into it.
      advice: Keep data out of the script, and let the job read it from a file.
      example: 'sbatch: fatal: Script a.sh is too big, read 600000000 > 536870912 bytes.'
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Pathname of a file, directory or other parameter too long'

- id: slurm-directive-invalid
  rule: submission-refused
  needles: [Invalid directive found in batch script, 'Change from #SLURM to #SBATCH', 'error: Unmatched ']
  captures:
    word: 'batch script: (\S+)'
  title: 'an #SBATCH line of the script is malformed'
  meaning: >-
    An #SBATCH line has the stray word "{word|-}", which is no option. Usually a value has a space in it or around its
    =, or text follows the option without a # before it.
  advice: Write each option as --name=value, and quote values with spaces.
  whose: user
  in_logs: 0
  overruled_by: [slurm-option-value-unexpanded]
  cases:
    - when: '#SLURM'
      title: 'the script has obsolete #SLURM lines'
      meaning: sbatch still reads the options on those lines, and only warns about them.
      advice: 'Write #SBATCH in place of #SLURM.'
      weight: remark
      example: 'sbatch: error: Change from #SLURM to #SBATCH in your script and verify the options are valid in sbatch.'
    - when: 'batch script:\s*$|batch script: \S*[^\x00-\x7f]'
      title: 'an #SBATCH line has an invisible or typographic character'
      meaning: >-
        The word that sbatch refuses is invisible or is not plain ASCII. Usually it is a non-breaking space or a long
        dash, copied from a web page or a document.
      advice: 'Find it with `cat -A SCRIPT`, and type that #SBATCH line again.'
      example: "sbatch: error: Invalid directive found in batch script: \u00a0"
  source: src/sbatch/opt.c
  example: 'sbatch: error: Invalid directive found in batch script: 4'
